#ifndef MSECP_LIBC_ERRNO_H
#define MSECP_LIBC_ERRNO_H

// Our ports use MicroPython's own error numbers, but some of its files include this header all the same.

#endif
