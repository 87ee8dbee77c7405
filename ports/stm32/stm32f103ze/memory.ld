/* FILES must never move or change its size: a board keeps its files from one release to the next. */
MEMORY {
    ROM (rx) : ORIGIN = 0x08000000, LENGTH = 448K
    FILES (r) : ORIGIN = 0x08070000, LENGTH = 64K
    RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 64K
}
STACK_SIZE = 10K;
