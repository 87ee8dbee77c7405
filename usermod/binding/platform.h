// What the binding needs from the chip. One file implements all of it:
//
//     a port that defines MSECP_PORT_HOOKS as 1    its own
//     a native module                              platform_native.c
//     ESP-IDF                                      platform_esp32.c
//     anything else                                platform_generic.c
#ifndef MSECP_PLATFORM_H
#define MSECP_PLATFORM_H

#include "binding/declare.h"

#if defined(MSECP_PORT_HOOKS) && MSECP_PORT_HOOKS
#define MSECP_PLATFORM_PORT 1
#elif MSECP_NATIVE
#define MSECP_PLATFORM_NATIVE 1
#elif defined(ESP_PLATFORM)
#define MSECP_PLATFORM_ESP32 1
#else
#define MSECP_PLATFORM_GENERIC 1
#endif

// The entries of microsecp.info() that depend on the board. What is unknown stays NULL or zero.
typedef struct {
    const char *board;
    const char *firmware;  // the hash that identifies the image, in hex
    const char *counter;   // what msecp_platform_cycles counts: "cycles", "instructions", "ns" or "us"
    uint32_t clock_hz;
    bool modelled;  // whether an emulator is behind the counter
} msecp_platform;

void msecp_platform_describe(msecp_platform *platform);

// Only the low 30 bits are used.
uint32_t msecp_platform_cycles(void);

// Fills the buffer from a true source of randomness. False, and quickly, if there is none at the moment. Never raises.
bool msecp_platform_random(uint8_t *data, size_t size);

#ifdef MSECP_PLATFORM_NATIVE
// Raises ImportError on a chip that cannot run this build.
void msecp_platform_start(void);

// A native module's source is Python code, so only this call reaches it. It raises OSError if there is none.
void msecp_platform_demand_random(uint8_t *data, size_t size);
#endif

#endif
