// Key derivation: HKDF, and the steps of PBKDF2.
#include "binding/hashes.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/hmac.h"

// PBKDF2's limits: its bytes of output, and its iterations over all output blocks.
#define MAX_SIZE 1024U
#define MAX_WORK (1U << 24)

// Iterations in one call: under 20 ms at 72 MHz. Python runs the loop around it, and so sees Ctrl-C.
#define MAX_STEP 64U

// Takes `info`, `size` and `out` from this index on.
static mp_obj_t prepare_expansion(const msecp_call *call, size_t index, const msecp_hash_algorithm *algorithm,
                                  uint8_t **output, size_t *size) {
    *size = msecp_arg_size(call, index + 1, 0, (size_t)MSECP_HKDF_MAX_DIGESTS * algorithm->digest_size);
    mp_obj_t result = msecp_result_bytes(call, index + 2, *size, output);
    msecp_check_apart(call, index, *output, *size, false);
    return result;
}

MSECP_FUNCTION(msecp_py_hkdf_expand, "algorithm key info size out", 4, MSECP_SECRET_SHA512) {
    const msecp_hash_algorithm *algorithm = msecp_arg_algorithm(call, 0, true);
    msecp_span key = msecp_arg_buffer(call, 1), info = msecp_arg_buffer(call, 2);
    uint8_t *output = NULL;
    size_t size = 0;
    mp_obj_t result = prepare_expansion(call, 2, algorithm, &output, &size);
    msecp_hkdf_expand(output, size, algorithm, key.data, key.size, info.data, info.size);
    return result;
}

// Not inlined, so that its state and the expansion's are not on the stack together.
static MSECP_NOINLINE void extract(uint8_t *digest, const msecp_hash_algorithm *algorithm, msecp_span material,
                                   msecp_span salt) {
    msecp_hash hash;
    msecp_hmac_key key;
    msecp_hmac_init(&hash, &key, algorithm, salt.data, salt.size);
    msecp_hash_update(&hash, material.data, material.size);
    msecp_hmac_finish(&hash, &key, digest);
}

MSECP_FUNCTION(msecp_py_hkdf, "algorithm material salt info size out", 5, MSECP_SECRET_SHA512) {
    const msecp_hash_algorithm *algorithm = msecp_arg_algorithm(call, 0, true);
    msecp_span material = msecp_arg_buffer(call, 1), salt = msecp_arg_buffer(call, 2), info = msecp_arg_buffer(call, 3);
    uint8_t *output = NULL, key[MSECP_MAX_DIGEST_SIZE];
    size_t size = 0;
    mp_obj_t result = prepare_expansion(call, 3, algorithm, &output, &size);
    extract(key, algorithm, material, salt);
    msecp_hkdf_expand(output, size, algorithm, key, algorithm->digest_size, info.data, info.size);
    return result;
}

typedef struct {
    msecp_secret header;
    msecp_pbkdf2 pbkdf2;
    size_t iterations, size;
    size_t done;       // bytes of output
    size_t remaining;  // iterations of the block under way
    uint32_t number;
    uint8_t output[];  // whole blocks
} job_object;

static job_object *self_job(const msecp_call *call) {
    return msecp_arg_secret(call, 0, MSECP_TYPE(msecp_pbkdf2_type));
}

MSECP_FUNCTION(msecp_job_new, "algorithm password salt iterations size out", 5, MSECP_SECRET_SHA512) {
    const msecp_hash_algorithm *algorithm = msecp_arg_algorithm(call, 0, false);
    if (algorithm->compress == NULL) {
        msecp_raise_value(call, 0, "must be 'sha256' or 'sha512'", 0);
    }
    msecp_span password = msecp_arg_buffer(call, 1), salt = msecp_arg_buffer(call, 2);
    size_t size = msecp_arg_size(call, 4, 1, MAX_SIZE), blocks = 0;
    while (blocks * algorithm->digest_size < size) {
        blocks = msecp_opaque((uint32_t)blocks + 1);  // or this becomes a division, which the audit refuses on the M3
    }
    size_t iterations = msecp_arg_size(call, 3, 1, MAX_WORK);
    if (iterations * blocks > MAX_WORK) {
        msecp_raise_value(call, 3, "must be at most %u for this size", MAX_WORK / blocks);
    }
    if (msecp_arg_given(call, 5)) {  // a wrong buffer is refused before the long work
        uint8_t *unused = NULL;
        (void)msecp_result_bytes(call, 5, size, &unused);
    }
    job_object *job = msecp_secret_new(MSECP_TYPE(msecp_pbkdf2_type), sizeof *job + blocks * algorithm->digest_size);
    job->iterations = iterations;
    job->size = size;
    msecp_pbkdf2_init(&job->pbkdf2, algorithm, password.data, password.size, salt.data, salt.size);
    return MP_OBJ_FROM_PTR(job);
}

// Gives None until the work is done, and then the result.
MSECP_METHOD(msecp_job_step, "self out", 1, MSECP_SECRET_SHA512) {
    job_object *job = self_job(call);
    if (job->done >= job->size) {
        uint8_t *output = NULL;
        mp_obj_t result = msecp_result_bytes(call, 1, job->size, &output);
        memcpy(output, job->output, job->size);
        return result;
    }
    if (job->remaining == 0) {
        msecp_pbkdf2_start(&job->pbkdf2, ++job->number);
        job->remaining = job->iterations - 1;
    }
    size_t step = MIN(job->remaining, MAX_STEP);
    msecp_pbkdf2_iterate(&job->pbkdf2, step);
    job->remaining -= step;
    if (job->remaining == 0) {
        msecp_pbkdf2_read(&job->pbkdf2, job->output + job->done);
        job->done += job->pbkdf2.salted.algorithm->digest_size;
    }
    return mp_const_none;
}

#define MEMBERS(MEMBER) MEMBER(MP_QSTR_step, msecp_job_step) MSECP_SECRET_MEMBERS(MEMBER)

MSECP_CLASS(msecp_pbkdf2_type, MP_QSTR_Pbkdf2, msecp_job_new, msecp_secret_print, msecp_no_unary_op, msecp_no_binary_op,
            MEMBERS)

#endif
