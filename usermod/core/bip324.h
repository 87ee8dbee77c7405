// One direction of BIP324's packet cipher. A packet is 3 bytes of length, a header byte, the contents and a tag.
#ifndef MSECP_BIP324_H
#define MSECP_BIP324_H

#include "chacha20.h"
#include "poly1305.h"

#define MSECP_BIP324_LENGTH_SIZE 3
#define MSECP_BIP324_MAX_CONTENTS 0xFFFFFFU
#define MSECP_BIP324_IGNORE 0x80U

// The most that one call of msecp_bip324_step takes on. A multiple of 64.
#define MSECP_BIP324_STEP 16384U

typedef struct {
    uint8_t length_key[32], packet_key[32];
    uint8_t length_stream[64];
    uint32_t length_mask;  // what the next packet's length is xored with
    uint32_t packets;      // under the present keys
    uint64_t rekeyings;
} msecp_bip324;

// A packet under way. Dropping it leaves the cipher as it was.
typedef struct {
    msecp_chacha20 stream;
    msecp_poly1305 mac;
    size_t associated_size, size, done;
    uint8_t header;  // as given, until the first step encrypts or decrypts it
    bool sealing, started;
} msecp_bip324_packet;

// The keys are the one for lengths and then the one for packets.
void msecp_bip324_init(msecp_bip324 *cipher, const uint8_t keys[64]);

// The caller has set `size`, which is that of the contents, `header` and `sealing`.
void msecp_bip324_start(msecp_bip324_packet *packet, const msecp_bip324 *cipher, const uint8_t *associated,
                        size_t associated_size);

// Both buffers have the size of the whole contents, and lie apart. Returns whether all of it is done.
bool msecp_bip324_step(msecp_bip324_packet *packet, uint8_t *output, const uint8_t *input);

// Computes the tag, and moves the cipher on to the next packet.
void msecp_bip324_finish(msecp_bip324_packet *packet, msecp_bip324 *cipher, uint8_t tag[MSECP_POLY1305_SIZE]);

#endif
