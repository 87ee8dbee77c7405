// What the F103 port's files offer each other.
#ifndef MSECP_STM32_PORT_H
#define MSECP_STM32_PORT_H

#include "common/queue.h"
#include "py/mphal.h"
#include "stm32/stm32f103.h"

void clock_init(void);
void systick_handler(void);

// Set by every interrupt handler that has news, so that board_wait does not sleep through it.
extern volatile bool wake_up;

// A pin is its port times 16, plus its number. A configuration is the pin's four bits in GPIOx_CRL or GPIOx_CRH.
#define PIN(port, number) (((port) - 'A') * 16U + (number))
enum {
    PIN_ANALOG = 0x0,
    PIN_FLOATING = 0x4,
    PIN_PULLED = 0x8,
    PIN_OUT = 0x1,
    PIN_OPEN_DRAIN = 0x5,
    PIN_PERIPHERAL = 0x9
};
#define CONSOLE_TX PIN('A', 9)
#define CONSOLE_RX PIN('A', 10)

// `level` is the output, or the direction of the pull; -1 leaves it.
void pin_configure(uint32_t pin, uint32_t configuration, int level);

// USARTs are numbered from 1, which is the console. `format` has the parity and length bits of USART_CR1.
usart_registers *usart(uint32_t number);
uint32_t usart_clock_hz(uint32_t number);
void usart_open(uint32_t number, uint32_t baud, uint32_t format, bool two_stop_bits);
void usart_send(uint32_t number, uint8_t byte);
void usart_flush(uint32_t number);
void usart_close(uint32_t number);
byte_queue *usart_input(uint32_t number);
void usart1_handler(void);
void usart2_handler(void);
void usart3_handler(void);

#endif
