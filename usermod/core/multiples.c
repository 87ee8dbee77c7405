#include "multiples.h"

#include "formulas.h"

// A cube root of one: λ·(x, y) = (β·x, y).
static const msecp_u256 beta =
    MSECP_U256(0x7AE96A2B, 0x657C0710, 0x6E64479E, 0xAC3434E9, 0x9CF04975, 0x12F58995, 0xC1396C28, 0x719501EE);

// Meloni's addition of points with one z takes 4M + 2S, and leaves the step at the z of the sum, ready for the next.
void msecp_multiples_begin(msecp_multiples *table, const msecp_fe *x, const msecp_fe *y, msecp_timing timing) {
    msecp_point step = {*x, *y, msecp_fe_one};
    msecp_double(&step, 1, timing);
    msecp_rescale(&table->entry[0].x, &table->entry[0].y, x, y, &step.z, timing);
    table->entry[0].lambda_x = step.z;
    for (int i = 1; i < MSECP_MULTIPLES; i++) {
        msecp_fe *sum_x = &table->entry[i].x, *sum_y = &table->entry[i].y, *dx = &table->entry[i].lambda_x;
        msecp_fe dy, *cube = &step.z;
        msecp_fe_sub_loose(dx, &table->entry[i - 1].x, &step.x);
        msecp_fe_sub_loose(&dy, &table->entry[i - 1].y, &step.y);
        msecp_fe_sqr(cube, dx, timing);
        msecp_fe_mul(&step.x, &step.x, cube, timing);
        msecp_fe_mul(cube, cube, dx, timing);
        msecp_fe_mul(&step.y, &step.y, cube, timing);
        msecp_fe_sqr_sub_twice(sum_x, sum_y, &dy, cube, &step.x, timing);
        msecp_fe_mul(sum_y, sum_y, &dy, timing);
        msecp_fe_sub(sum_y, sum_y, &step.y);
    }
}

void msecp_multiples_scale_by_z(msecp_fe *z, const msecp_multiples *table, msecp_timing timing) {
    for (int i = 0; i < MSECP_MULTIPLES; i++) {
        msecp_fe_mul(z, z, &table->entry[i].lambda_x, timing);
    }
}

void msecp_multiples_finish(msecp_multiples *table, msecp_fe *z, msecp_timing timing) {
    msecp_fe cube_root;
    msecp_fe_from_u256(&cube_root, &beta);
    for (int i = MSECP_MULTIPLES - 1; i >= 0; i--) {
        msecp_fe *x = &table->entry[i].x, *y = &table->entry[i].y, *lambda_x = &table->entry[i].lambda_x;
        msecp_rescale(x, y, x, y, z, timing);
        msecp_fe_mul(z, z, lambda_x, timing);
        msecp_fe_mul(lambda_x, x, &cube_root, timing);
    }
}
