// Any MicroPython port that has no file of its own. Only an operating system's randomness is trusted here.
#include "binding/platform.h"

#ifdef MSECP_PLATFORM_GENERIC

#if defined(__linux__) || defined(__APPLE__)

#include <sys/random.h>
#include <time.h>

#define COUNTER "ns"
#define GETENTROPY_LIMIT 256

uint32_t msecp_platform_cycles(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)now.tv_sec * 1000000000U + (uint32_t)now.tv_nsec;
}

bool msecp_platform_random(uint8_t *data, size_t size) {
    for (size_t done = 0; done < size; done += GETENTROPY_LIMIT) {
        if (getentropy(data + done, MIN(size - done, GETENTROPY_LIMIT)) != 0) {
            return false;
        }
    }
    return true;
}

#else

#include "binding/args.h"
#include "py/mphal.h"

#define COUNTER "us"

uint32_t msecp_platform_cycles(void) {
#if MICROPY_PY_TIME
    return (uint32_t)mp_hal_ticks_us();
#else
    msecp_raise(&mp_type_NotImplementedError, "this port has no clock");
#endif
}

bool msecp_platform_random(uint8_t *data, size_t size) {
    (void)data, (void)size;
    return false;
}

#endif

void msecp_platform_describe(msecp_platform *platform) {
#if defined(MICROPY_HW_BOARD_NAME)
    platform->board = MICROPY_HW_BOARD_NAME;
#elif defined(MICROPY_PY_SYS_PLATFORM)
    platform->board = MICROPY_PY_SYS_PLATFORM;
#endif
    platform->counter = COUNTER;
}

#endif
