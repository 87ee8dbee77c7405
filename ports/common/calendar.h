// Included by MicroPython's time module. With no battery clock, the calendar starts at the epoch on every reset.
#include "py/mphal.h"
#include "py/obj.h"
#include "shared/timeutils/timeutils.h"

static mp_uint_t seconds_since_reset(void) {
    return (mp_uint_t)(board_microseconds() / 1000000);
}

static mp_obj_t mp_time_time_get(void) {
    return mp_obj_new_int_from_uint(seconds_since_reset());
}

#if MICROPY_VERSION >= MICROPY_MAKE_VERSION(1, 27, 0)
static void mp_time_localtime_get(timeutils_struct_time_t *now) {
    timeutils_seconds_since_epoch_to_struct_time(seconds_since_reset(), now);
}
#else
extern const mp_obj_fun_builtin_var_t mp_time_localtime_obj;

static mp_obj_t mp_time_localtime_get(void) {
    mp_obj_t now = mp_time_time_get();
    return mp_time_localtime_obj.fun.var(1, &now);
}
#endif
