// The USARTs: input by interrupt, output by waiting. USART1 is the console.
#include "stm32/port.h"

typedef struct {
    usart_registers *registers;
    uint8_t tx;  // RX is the next pin
} usart_wiring;

static const usart_wiring wiring[] = {
    {USART1, CONSOLE_TX},
#if BOARD_HAS_UARTS
    {USART2, PIN('A', 2)},
    {USART3, PIN('B', 10)},
#endif
};

usart_registers *usart(uint32_t number) {
    return wiring[number - 1].registers;
}

uint32_t usart_clock_hz(uint32_t number) {
    return number == 1 ? board_clock_hz() : board_clock_hz() / 2;
}

void usart_open(uint32_t number, uint32_t baud, uint32_t format, bool two_stop_bits) {
    if (number == 1) {
        RCC->APB2ENR |= RCC_APB2ENR_USART1EN;
    } else {
        RCC->APB1ENR |= RCC_APB1ENR_USARTEN(number);
    }
    pin_configure(wiring[number - 1].tx + 1U, PIN_PULLED, 1);  // an open input would receive noise
    usart_registers *port = usart(number);
    port->CR1 = 0;
    port->BRR = (usart_clock_hz(number) + baud / 2) / baud;
    port->CR2 = two_stop_bits ? USART_CR2_STOP_2 : 0;
    port->CR1 = format | USART_CR1_UE | USART_CR1_TE | USART_CR1_RE | USART_CR1_RXNEIE;
    pin_configure(wiring[number - 1].tx, PIN_PERIPHERAL, -1);
    NVIC_ISER[USART_IRQ(number) / 32] = 1U << USART_IRQ(number) % 32;
}

void usart_send(uint32_t number, uint8_t byte) {
    while (!(usart(number)->SR & USART_SR_TXE)) {
    }
    usart(number)->DR = byte;
}

void usart_flush(uint32_t number) {
    while (!(usart(number)->SR & USART_SR_TC)) {
    }
}

// An overrun raises the interrupt too, until DR is read.
static bool has_input(usart_registers *port) {
    wake_up = true;
    return port->SR & (USART_SR_RXNE | USART_SR_ORE);
}

void usart1_handler(void) {
    while (has_input(USART1)) {
        board_console_receive((uint8_t)USART1->DR);
    }
}

mp_uint_t mp_hal_stdout_tx_strn(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        usart_send(1, (uint8_t)text[i]);
    }
    return length;
}

#if BOARD_HAS_UARTS

static uint8_t buffers[2][256];
static byte_queue inputs[2] = {{.bytes = buffers[0], .size = 256}, {.bytes = buffers[1], .size = 256}};

byte_queue *usart_input(uint32_t number) {
    return &inputs[number - 2];
}

static void receive(uint32_t number) {
    usart_registers *port = usart(number);
    uint8_t mask = (port->CR1 & (USART_CR1_PCE | USART_CR1_M)) == USART_CR1_PCE ? 0x7f : 0xff;  // without parity
    while (has_input(port)) {
        queue_put(usart_input(number), (uint8_t)port->DR & mask);
    }
}

void usart2_handler(void) {
    receive(2);
}

void usart3_handler(void) {
    receive(3);
}

void usart_close(uint32_t number) {
    if (usart(number)->CR1 & USART_CR1_UE) {
        usart_flush(number);
        pin_configure(wiring[number - 1].tx, PIN_PULLED, 1);
        usart(number)->CR1 = 0;
    }
    while (queue_length(usart_input(number))) {
        queue_take(usart_input(number));
    }
}

#endif

void board_release_peripherals(void) {
#if BOARD_HAS_UARTS
    usart_close(2);
    usart_close(3);
#endif
}
