// Makes the frozen code's qstr pool follow the usermod's, where it would otherwise follow MicroPython's.
#include "usermod_pool.h"

#define MP_QSTRnumber_of MSECP_QSTR_END
#define mp_qstr_const_pool msecp_usermod_pool
