#define BOARD_NAME "stm32f103ze"
#define BOARD_GPIO_PORTS 7
#define BOARD_HAS_PINS 1
#define BOARD_HAS_UARTS 1
#define BOARD_CONSOLE_BUFFER 256
#define BOARD_BLOCK_SIZE 2048

#define MICROPY_OPT_COMPUTED_GOTO 1
#define MICROPY_EMIT_THUMB 1  // native modules load only where there is an emitter
#define MICROPY_PY_DEFLATE 0  // the protocols need the flash
#define MICROPY_PY_MATH_SPECIAL_FUNCTIONS 0
#define MICROPY_PY_UCTYPES 0
#define MICROPY_PY_MACHINE_UART 1
#define MICROPY_PY_MACHINE_UART_INCLUDEFILE "stm32/uart_class.h"

#include "stm32/mpconfigstm32.h"
