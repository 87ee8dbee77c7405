// Numbers the usermod's qstrs after MicroPython's own. The build includes this ahead of each file that uses them.
#ifndef MSECP_USERMOD_POOL_H
#define MSECP_USERMOD_POOL_H

#include "py/qstr.h"

enum {
    MSECP_QSTR_BEFORE_FIRST = MP_QSTRnumber_of - 1,
#define QDEF(id, hash, length, text) id,
#include "genhdr/usermod_qstrs.h"
#undef QDEF
    MSECP_QSTR_END,
};

#endif
