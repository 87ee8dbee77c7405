#include "bip324.h"

#if !MSECP_SMALL

#include <string.h>

#include "aead.h"
#include "bytes.h"

#define PACKETS_FOR_ONE_KEY 224
#define REKEYING_NONCE 0xFFFFFFFFU

static void make_nonce(uint8_t nonce[12], uint32_t first, const msecp_bip324 *cipher) {
    msecp_store_le32(nonce, first);
    msecp_store_le32(nonce + 4, (uint32_t)cipher->rekeyings);
    msecp_store_le32(nonce + 8, (uint32_t)(cipher->rekeyings >> 32));
}

static void draw(uint8_t *output, size_t size, msecp_chacha20 *stream) {
    memset(output, 0, size);
    msecp_chacha20_apply(stream, output, output, size);
}

static void draw_length_mask(msecp_bip324 *cipher) {
    cipher->length_mask = 0;
    for (uint32_t i = 0; i < MSECP_BIP324_LENGTH_SIZE; i++) {
        uint32_t position = (MSECP_BIP324_LENGTH_SIZE * cipher->packets) + i;
        if (position % 64 == 0) {
            uint8_t nonce[12];
            msecp_chacha20 stream;
            make_nonce(nonce, 0, cipher);
            msecp_chacha20_init(&stream, cipher->length_key, nonce, position / 64);
            draw(cipher->length_stream, 64, &stream);
        }
        cipher->length_mask |= (uint32_t)cipher->length_stream[position % 64] << (8 * i);
    }
}

static void rekey(msecp_bip324 *cipher) {
    // 224 lengths take ten and a half blocks, so the next key is the other half of the last one.
    memcpy(cipher->length_key, cipher->length_stream + 32, 32);
    uint8_t nonce[12];
    msecp_chacha20 stream;
    make_nonce(nonce, REKEYING_NONCE, cipher);
    msecp_chacha20_init(&stream, cipher->packet_key, nonce, 1);
    draw(cipher->packet_key, 32, &stream);
    cipher->packets = 0;
    cipher->rekeyings++;
}

void msecp_bip324_init(msecp_bip324 *cipher, const uint8_t keys[64]) {
    memcpy(cipher->length_key, keys, 32);
    memcpy(cipher->packet_key, keys + 32, 32);
    cipher->packets = 0;
    cipher->rekeyings = 0;
    draw_length_mask(cipher);
}

void msecp_bip324_start(msecp_bip324_packet *packet, const msecp_bip324 *cipher, const uint8_t *associated,
                        size_t associated_size) {
    uint8_t nonce[12];
    make_nonce(nonce, cipher->packets, cipher);
    const msecp_aead aead = {cipher->packet_key, nonce, associated, associated_size};
    msecp_aead_start(&aead, &packet->stream, &packet->mac);
    packet->associated_size = associated_size;
    packet->done = 0;
    packet->started = false;
}

static void transform(msecp_bip324_packet *packet, uint8_t *output, const uint8_t *input, size_t size) {
    if (!packet->sealing) {
        msecp_poly1305_update(&packet->mac, input, size);
    }
    msecp_chacha20_apply(&packet->stream, output, input, size);
    if (packet->sealing) {
        msecp_poly1305_update(&packet->mac, output, size);
    }
}

static size_t at_most(size_t size, size_t limit) {
    return size < limit ? size : limit;
}

bool msecp_bip324_step(msecp_bip324_packet *packet, uint8_t *output, const uint8_t *input) {
    if (!packet->started) {  // the header shares the first block
        uint8_t block[64];
        packet->started = true;
        size_t first = at_most(packet->size, sizeof block - 1);
        packet->done = first;
        block[0] = packet->header;
        if (first != 0) {
            memcpy(block + 1, input, first);
        }
        transform(packet, block, block, 1 + first);
        packet->header = block[0];
        if (first != 0) {
            memcpy(output, block + 1, first);
        }
    }
    size_t size = at_most(packet->size - packet->done, MSECP_BIP324_STEP);
    if (size != 0) {
        transform(packet, output + packet->done, input + packet->done, size);
        packet->done += size;
    }
    return packet->done == packet->size;
}

void msecp_bip324_finish(msecp_bip324_packet *packet, msecp_bip324 *cipher, uint8_t tag[MSECP_POLY1305_SIZE]) {
    msecp_aead_finish(&packet->mac, tag, packet->associated_size, 1 + packet->size);
    if (++cipher->packets == PACKETS_FOR_ONE_KEY) {
        rekey(cipher);
    }
    draw_length_mask(cipher);
}

#endif
