#ifndef MSECP_MPHALPORT_H
#define MSECP_MPHALPORT_H

#include "common/board.h"
#include "shared/runtime/interrupt_char.h"

#define MICROPY_BEGIN_ATOMIC_SECTION() board_disable_interrupts()
#define MICROPY_END_ATOMIC_SECTION(state) board_restore_interrupts(state)
#define MICROPY_INTERNAL_WFE(timeout_ms) board_wait(timeout_ms)

#endif
