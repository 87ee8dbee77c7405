#ifndef MSECP_LIBC_INTTYPES_H
#define MSECP_LIBC_INTTYPES_H

#include <stdint.h>

#endif
