#ifndef MSECP_LIBC_ALLOCA_H
#define MSECP_LIBC_ALLOCA_H

#define alloca __builtin_alloca

#endif
