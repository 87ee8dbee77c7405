// What the emulator's counting plugin and the program agree on.
#ifndef LX7_COUNTER_H
#define LX7_COUNTER_H

// The descriptor of a file that holds the number of instructions run so far, in 64 bits.
#define LX7_COUNTER_FILE 100

#endif
