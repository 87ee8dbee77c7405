// What the hooks use of ESP-IDF. The test makes each of its other headers an empty file.
#include <stddef.h>
#include <stdint.h>

#define CONFIG_IDF_TARGET "esp32c6"

typedef struct {
    uint8_t app_elf_sha256[32];
} esp_app_desc_t;

void bootloader_random_enable(void);
void bootloader_random_disable(void);
void esp_fill_random(void *data, size_t size);
uint32_t esp_cpu_get_cycle_count(void);
uint32_t esp_rom_get_cpu_ticks_per_us(void);
const esp_app_desc_t *esp_app_get_description(void);
