// The platform hooks under ESP-IDF.
//
// The chip's generator is truly random only while it is fed noise, from a radio or from the ADC, and borrowing the ADC
// disturbs both the radio and the application's own readings. So the seed is drawn once, before either can be in use,
// and stretched with SHA-256. Each request replaces the key, so that earlier output cannot be recovered from memory.
#include "binding/platform.h"

#ifdef MSECP_PLATFORM_ESP32

#include <string.h>

#include "bootloader_random.h"
#include "core/sha256.h"
#include "esp_app_desc.h"
#include "esp_cpu.h"
#include "esp_random.h"
#include "esp_rom_sys.h"
#include "sdkconfig.h"

#define KEY_SIZE 32
#define SEED_WORDS 32  // four times the key, since Espressif states no entropy for each bit

enum { NEXT_KEY, OUTPUT };

static uint8_t generator_key[KEY_SIZE];
static bool seeded;

// The names are the linker's: see --wrap in esp32.cmake. A build without that option is never seeded, and refuses.
void __real_app_main(void);  // NOLINT(bugprone-reserved-identifier)
void __wrap_app_main(void);  // NOLINT(bugprone-reserved-identifier)

static MSECP_NOINLINE void seed_generator(void) {
    uint32_t seed[SEED_WORDS];
    bootloader_random_enable();
    esp_fill_random(seed, sizeof seed);
    bootloader_random_disable();

    // A generator whose clock has stopped repeats itself.
    uint32_t repeats = 0;
    for (size_t i = 1; i < SEED_WORDS; i++) {
        repeats += seed[i] == seed[i - 1];
    }
    seeded = repeats < 2;

    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    msecp_sha256_update(&hash, (const uint8_t *)seed, sizeof seed);
    msecp_sha256_finish(&hash, generator_key);
    msecp_wipe(seed, sizeof seed);
    msecp_wipe(&hash, sizeof hash);
}

static void derive(uint8_t result[KEY_SIZE], uint8_t purpose) {
    msecp_sha256 hash;
    msecp_sha256_init(&hash);
    msecp_sha256_update(&hash, generator_key, KEY_SIZE);
    msecp_sha256_update(&hash, &purpose, 1);
    msecp_sha256_finish(&hash, result);
    msecp_wipe(&hash, sizeof hash);
}

// The compression function leaves its working values behind, and this task's stack goes back to the heap.
static MSECP_NOINLINE void wipe_dead_stack(void) {
    uint8_t frames[MSECP_SECRET_HASH];
    msecp_wipe(frames, sizeof frames);
}

void __wrap_app_main(void) {  // NOLINT(bugprone-reserved-identifier)
    seed_generator();
    wipe_dead_stack();
    __real_app_main();
}

// MicroPython's global lock keeps other threads out.
bool msecp_platform_random(uint8_t *data, size_t size) {
    if (!seeded) {
        return false;
    }
    uint8_t block[KEY_SIZE];
    for (size_t done = 0; done < size; done += KEY_SIZE) {
        derive(block, OUTPUT);
        memcpy(data + done, block, size - done < KEY_SIZE ? size - done : KEY_SIZE);
        derive(generator_key, NEXT_KEY);
    }
    msecp_wipe(block, sizeof block);
    return true;
}

uint32_t msecp_platform_cycles(void) {
    return esp_cpu_get_cycle_count();
}

void msecp_platform_describe(msecp_platform *platform) {
    static const char digits[] = "0123456789abcdef";
    const esp_app_desc_t *application = esp_app_get_description();
    static char firmware[2 * sizeof application->app_elf_sha256 + 1];
    // esptool writes the hash into the image after the compiler has seen zeros there.
    const volatile uint8_t *hash = application->app_elf_sha256;
    for (size_t i = 0; i < sizeof application->app_elf_sha256; i++) {
        firmware[2 * i] = digits[hash[i] >> 4];
        firmware[2 * i + 1] = digits[hash[i] & 15];
    }
    platform->board = CONFIG_IDF_TARGET;
    platform->firmware = firmware;
    platform->counter = "cycles";
    platform->clock_hz = esp_rom_get_cpu_ticks_per_us() * 1000000U;
}

#endif
