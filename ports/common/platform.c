// What the usermod asks of a port.
#include "binding/platform.h"

#include "core/sha256.h"
#include "py/mphal.h"

#ifndef BOARD_COUNTER
#define BOARD_COUNTER "cycles"
#endif

// The SHA-256 of the image as it now lies in flash, which is that of the file if flashing went well.
static const char *firmware_hash(void) {
    static char hex[65];
    if (!hex[0]) {
        board_region image = board_image();
        uint8_t digest[32];
        msecp_sha256 hash;
        msecp_sha256_init(&hash);
        msecp_sha256_update(&hash, image.start, (size_t)(image.end - image.start));
        msecp_sha256_finish(&hash, digest);
        for (size_t i = 0; i < 64; i++) {
            hex[i] = "0123456789abcdef"[digest[i / 2] >> (i % 2 ? 0 : 4) & 15];
        }
    }
    return hex;
}

void msecp_platform_describe(msecp_platform *platform) {
    *platform = (msecp_platform){
        .board = board_name,
        .firmware = firmware_hash(),
        .counter = BOARD_COUNTER,
        .clock_hz = board_clock_hz(),
        .modelled = board_is_emulated(),
    };
}

uint32_t msecp_platform_cycles(void) {
    return mp_hal_ticks_cpu();
}

// Neither the F103 nor an emulated core has a true source.
bool msecp_platform_random(uint8_t *data, size_t size) {  // NOLINT(readability-non-const-parameter)
    (void)data;
    (void)size;
    return false;
}
