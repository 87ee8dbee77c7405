/* Without the usermod, which is how the emulator tries the native module, the spare flash goes to files.
   The RAM is that of the STM32F103ZG, since 64K cannot hold the module and a program too. */
MEMORY {
    ROM (rx) : ORIGIN = 0x08000000, LENGTH = 224K
    FILES (r) : ORIGIN = 0x08038000, LENGTH = 224K
    RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 96K
}
STACK_SIZE = 8K;
