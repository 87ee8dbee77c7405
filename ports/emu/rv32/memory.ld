/* The ESP32-C6's addresses and RAM, and the stack of its MicroPython task. */
MEMORY {
    ROM (rx) : ORIGIN = 0x42000000, LENGTH = 2M
    FILES (rw) : ORIGIN = 0x42200000, LENGTH = 2M
    RAM (rwx) : ORIGIN = 0x40800000, LENGTH = 512K
}
STACK_SIZE = 16K;
