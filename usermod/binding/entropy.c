// True randomness, and the blinding of k·G that it or the caller seeds.
#include "binding/functions.h"
#include "binding/platform.h"

#define MAX_RANDOM_BYTES 1024

// Threads share the blinding, on some ports without a lock. Half of an old one with half of a new one would give a
// wrong signature, and that can give the key away. So each use takes a copy and checks it.
struct {
    msecp_blinding blinding;
    uint32_t checksum;
} msecp_shared = {0};

static uint32_t checksum(const msecp_blinding *blinding) {
    uint32_t sum = 0;
    for (size_t i = 0; i < 8; i++) {
        sum += blinding->offset.word[i] + blinding->point.x.word[i] + blinding->point.y.word[i];
    }
    return sum;
}

static void reseed(msecp_blinding *scratch, const uint8_t seed[32]) {
    *scratch = msecp_shared.blinding;
    msecp_blinding_reseed(scratch, seed);
    msecp_shared.blinding = *scratch;
    msecp_shared.checksum = checksum(scratch);
}

static MSECP_NOINLINE bool reseed_from_chip(msecp_blinding *scratch) {
    uint8_t seed[32];
    if (!msecp_platform_random(seed, sizeof seed)) {
        return false;
    }
    reseed(scratch, seed);
    return true;
}

const msecp_blinding *msecp_current_blinding(msecp_blinding *copy) {
    if (msecp_shared.blinding.active) {
        *copy = msecp_shared.blinding;
        __asm__ volatile("" : : "r"(copy) : "memory");
        if (msecp_reveal(msecp_mask_if_zero(checksum(copy) ^ msecp_shared.checksum))) {
            return copy;
        }
    }
    return reseed_from_chip(copy) ? copy : NULL;
}

bool msecp_is_blinded(void) {
    return msecp_shared.blinding.active;
}

void msecp_require_random(uint8_t *data, size_t size) {
#ifdef MSECP_PLATFORM_NATIVE
    msecp_platform_demand_random(data, size);
#else
    if (!msecp_platform_random(data, size)) {
        msecp_raise(MSECP_OS_ERROR, "no true source of randomness");
    }
#endif
}

MSECP_FUNCTION(msecp_randomize, "seed", 0, MSECP_SECRET_CURVE) {
    const uint8_t *seed = msecp_arg_optional_bytes(call, 0, 32);
    uint8_t drawn[32];
    if (seed == NULL) {
        msecp_require_random(drawn, sizeof drawn);
        seed = drawn;
    }
    msecp_blinding scratch;
    reseed(&scratch, seed);
    return mp_const_none;
}

MSECP_FUNCTION(msecp_random_bytes, "size out", 1, MSECP_SECRET_HASH) {
    size_t size = msecp_arg_size(call, 0, 0, MAX_RANDOM_BYTES);
    uint8_t *data = NULL;
    mp_obj_t result = msecp_result_bytes(call, 1, size, &data);
    msecp_require_random(data, size);
    return result;
}
