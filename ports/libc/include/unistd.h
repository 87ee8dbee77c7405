#ifndef MSECP_LIBC_UNISTD_H
#define MSECP_LIBC_UNISTD_H

#include <stdint.h>
#include <stdio.h>

typedef intptr_t ssize_t;
typedef long off_t;

#endif
