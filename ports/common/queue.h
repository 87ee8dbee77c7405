// Bytes on their way from an interrupt handler to the interpreter. One writer and one reader need no lock.
#ifndef MSECP_QUEUE_H
#define MSECP_QUEUE_H

#include <stdint.h>

typedef struct {
    volatile uint8_t *bytes;
    uint32_t size;  // a power of two
    volatile uint32_t written;
    volatile uint32_t read;
} byte_queue;

static inline uint32_t queue_length(const byte_queue *queue) {
    return queue->written - queue->read;
}

// Drops the byte if the queue is full.
static inline void queue_put(byte_queue *queue, uint8_t byte) {
    if (queue_length(queue) < queue->size) {
        queue->bytes[queue->written & (queue->size - 1)] = byte;
        queue->written++;
    }
}

// The queue must not be empty. It keeps no copy, since the byte may be part of a key.
static inline uint8_t queue_take(byte_queue *queue) {
    volatile uint8_t *slot = &queue->bytes[queue->read & (queue->size - 1)];
    uint8_t byte = *slot;
    *slot = 0;
    queue->read++;
    return byte;
}

#endif
