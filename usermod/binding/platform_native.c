// The platform hooks of a native module, which knows the board only through firmware/native/_microsecp_board.py.
#include "binding/platform.h"

#ifdef MSECP_PLATFORM_NATIVE

#include <string.h>

#define SEED_SIZE 32

struct {
    mp_obj_t module;
    mp_obj_t counter;
    // Python code can raise, so it cannot run amid secrets. The one seed that blinding takes is drawn beforehand.
    uint8_t seed[SEED_SIZE];
    bool seed_ready;
    bool seed_taken;
} msecp_board = {0};

static mp_obj_t ask(qstr name) {
    return mp_load_attr(msecp_board.module, name);
}

static void take_bytes(uint8_t *data, mp_obj_t fresh, size_t size) {
    mp_buffer_info_t buffer;
    mp_get_buffer_raise(fresh, &buffer, MP_BUFFER_READ);
    if (buffer.len != size) {
        mp_raise_ValueError("os.urandom gave the wrong length");
    }
    memcpy(data, buffer.buf, size);
    msecp_wipe(buffer.buf, size);
}

void msecp_platform_start(void) {
    msecp_board.module = mp_import_name(MP_QSTR__microsecp_board, mp_const_none, MP_OBJ_NEW_SMALL_INT(0));
#ifdef MSECP_NATIVE_CURVE
    msecp_board.counter = ask(MP_QSTR_counter);
    mp_obj_t seed = mp_call_function_n_kw(ask(MP_QSTR_seed), 0, 0, NULL);
    if (seed != mp_const_none) {
        take_bytes(msecp_board.seed, seed, SEED_SIZE);
        msecp_board.seed_ready = true;
    }
#endif
}

static void draw(uint8_t *data, size_t size) {
    mp_obj_t count = MP_OBJ_NEW_SMALL_INT((mp_int_t)size);
    take_bytes(data, mp_call_function_n_kw(ask(MP_QSTR_random), 1, 0, &count), size);
}

void msecp_platform_demand_random(uint8_t *data, size_t size) {
    if (!msecp_board.seed_ready && !msecp_board.seed_taken) {
        draw(msecp_board.seed, SEED_SIZE);
        msecp_board.seed_ready = true;
    }
    draw(data, size);
}

bool msecp_platform_random(uint8_t *data, size_t size) {
    if (!msecp_board.seed_ready || size != SEED_SIZE) {
        return false;
    }
    msecp_board.seed_ready = false;
    msecp_board.seed_taken = true;
    memcpy(data, msecp_board.seed, SEED_SIZE);
    msecp_wipe(msecp_board.seed, SEED_SIZE);
    return true;
}

uint32_t msecp_platform_cycles(void) {
    return (uint32_t)MP_OBJ_SMALL_INT_VALUE(mp_call_function_n_kw(msecp_board.counter, 0, 0, NULL));
}

void msecp_platform_describe(msecp_platform *platform) {
    platform->board = mp_obj_str_get_str(ask(MP_QSTR_name));
    platform->counter = mp_obj_str_get_str(ask(MP_QSTR_unit));
    platform->modelled = ask(MP_QSTR_modelled) == mp_const_true;
    platform->clock_hz = (uint32_t)mp_obj_get_int(mp_call_function_n_kw(ask(MP_QSTR_clock_hz), 0, 0, NULL));
}

#endif
