// A chip that reports each call. The argument is "noisy", "stuck" (its generator) or "unwrapped" (its app_main).
#include <stdio.h>
#include <string.h>

#include "binding/platform.h"
#include "sdkconfig.h"

void __wrap_app_main(void);

static bool stuck;

void bootloader_random_enable(void) {
    puts("noise on");
}

void bootloader_random_disable(void) {
    puts("noise off");
}

void esp_fill_random(void *data, size_t size) {
    printf("draw %zu\n", size);
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)data)[i] = stuck ? 7 : (uint8_t)i;
    }
}

uint32_t esp_cpu_get_cycle_count(void) {
    return 12345;
}

uint32_t esp_rom_get_cpu_ticks_per_us(void) {
    return 160;
}

const esp_app_desc_t *esp_app_get_description(void) {
    static const esp_app_desc_t description = {{0x01, 0xab, [31] = 0xf0}};
    return &description;
}

void __real_app_main(void) {
    msecp_platform platform = {0};
    msecp_platform_describe(&platform);
    printf("%s %s %u %s %u\n", platform.board, platform.firmware, msecp_platform_cycles(), platform.counter,
           platform.clock_hz);
    const size_t sizes[] = {32, 5, 70};
    for (size_t i = 0; i < 3; i++) {
        uint8_t data[71] = {0};
        if (!msecp_platform_random(data, sizes[i])) {
            puts("refused");
            continue;
        }
        for (size_t j = 0; j <= sizes[i]; j++) {
            printf("%02x", data[j]);
        }
        puts("");
    }
}

int main(int count, char **arguments) {
    stuck = strcmp(arguments[count - 1], "stuck") == 0;
    if (strcmp(arguments[count - 1], "unwrapped") == 0) {
        __real_app_main();
    } else {
        __wrap_app_main();
    }
    return 0;
}
