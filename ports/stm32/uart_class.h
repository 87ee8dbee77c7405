// machine.UART, for USART2 and USART3. MicroPython's extmod/machine_uart.c includes this.
#include "py/mperrno.h"
#include "py/runtime.h"
#include "py/stream.h"
#include "stm32/port.h"

#define MICROPY_PY_MACHINE_UART_CLASS_CONSTANTS

enum { NO_PARITY = -1 };

typedef struct _machine_uart_obj_t {
    mp_obj_base_t base;
    mp_int_t number, baudrate, bits, parity, stop, timeout, timeout_char;
} machine_uart_obj_t;

static void mp_machine_uart_print(const mp_print_t *print, mp_obj_t self_in, mp_print_kind_t kind) {
    (void)kind;
    static const char *const parities[] = {"None", "0", "1"};
    const machine_uart_obj_t *self = MP_OBJ_TO_PTR(self_in);
    mp_printf(print, "UART(%d, baudrate=%d, bits=%d, parity=%s, stop=%d, timeout=%d, timeout_char=%d)",
              (int)self->number, (int)self->baudrate, (int)self->bits, parities[self->parity + 1], (int)self->stop,
              (int)self->timeout, (int)self->timeout_char);
}

static void require(bool valid, mp_rom_error_text_t message) {
    if (!valid) {
        mp_raise_ValueError(message);
    }
}

// What is not given keeps its value.
static void mp_machine_uart_init_helper(machine_uart_obj_t *self, size_t count, const mp_obj_t *given,
                                        mp_map_t *named) {
    enum { BAUDRATE, BITS, PARITY, STOP, TIMEOUT, TIMEOUT_CHAR, ARGUMENTS };
    const mp_arg_t allowed[] = {
        {MP_QSTR_baudrate, MP_ARG_INT, {.u_int = self->baudrate}},
        {MP_QSTR_bits, MP_ARG_INT, {.u_int = self->bits}},
        {MP_QSTR_parity, MP_ARG_OBJ, {.u_obj = self->parity < 0 ? mp_const_none : MP_OBJ_NEW_SMALL_INT(self->parity)}},
        {MP_QSTR_stop, MP_ARG_INT, {.u_int = self->stop}},
        {MP_QSTR_timeout, MP_ARG_KW_ONLY | MP_ARG_INT, {.u_int = self->timeout}},
        {MP_QSTR_timeout_char, MP_ARG_KW_ONLY | MP_ARG_INT, {.u_int = self->timeout_char}},
    };
    mp_arg_val_t args[ARGUMENTS];
    mp_arg_parse_all(count, given, named, ARGUMENTS, allowed, args);
    bool checked = args[PARITY].u_obj != mp_const_none;
    machine_uart_obj_t new = {
        self->base,
        self->number,
        args[BAUDRATE].u_int,
        args[BITS].u_int,
        checked ? mp_obj_get_int(args[PARITY].u_obj) : NO_PARITY,
        args[STOP].u_int,
        args[TIMEOUT].u_int,
        args[TIMEOUT_CHAR].u_int,
    };
    mp_int_t clock = (mp_int_t)usart_clock_hz(self->number);
    require(new.baudrate > clock / 0xffff && new.baudrate <= clock / 16, MP_ERROR_TEXT("baudrate is out of range"));
    require(!checked || new.parity == 0 || new.parity == 1, MP_ERROR_TEXT("parity must be None, 0 or 1"));
    require(new.bits == 8 || (new.bits == 7 && checked), MP_ERROR_TEXT("bits must be 8, or 7 with parity"));
    require(new.stop == 1 || new.stop == 2, MP_ERROR_TEXT("stop must be 1 or 2"));
    require(new.timeout >= 0 && new.timeout_char >= 0, MP_ERROR_TEXT("a timeout must not be negative"));

    *self = new;
    uint32_t format = 0;
    if (checked) {  // the chip counts the parity bit as part of the word
        format = USART_CR1_PCE | (self->parity ? USART_CR1_PS : 0) | (self->bits == 8 ? USART_CR1_M : 0);
    }
    usart_close(self->number);
    usart_open(self->number, self->baudrate, format, self->stop == 2);
}

static mp_obj_t mp_machine_uart_make_new(const mp_obj_type_t *type, size_t count, size_t named, const mp_obj_t *args) {
    mp_arg_check_num(count, named, 1, MP_OBJ_FUN_ARGS_MAX, true);
    mp_int_t number = mp_obj_get_int(args[0]);
    require(number == 2 || number == 3, MP_ERROR_TEXT("id must be 2 or 3; UART 1 carries the REPL"));
    machine_uart_obj_t *self = m_new_obj(machine_uart_obj_t);
    *self = (machine_uart_obj_t){{type}, number, .baudrate = 115200, .bits = 8, .parity = NO_PARITY, .stop = 1};
    mp_map_t keywords;
    mp_map_init_fixed_table(&keywords, named, args + count);
    mp_machine_uart_init_helper(self, count - 1, args + 1, &keywords);
    return MP_OBJ_FROM_PTR(self);
}

static void mp_machine_uart_deinit(machine_uart_obj_t *self) {
    usart_close(self->number);
}

static mp_int_t mp_machine_uart_any(machine_uart_obj_t *self) {
    return (mp_int_t)queue_length(usart_input(self->number));
}

static bool mp_machine_uart_txdone(machine_uart_obj_t *self) {
    return usart(self->number)->SR & USART_SR_TC;
}

static bool await_input(machine_uart_obj_t *self, mp_uint_t timeout) {
    mp_uint_t start = mp_hal_ticks_ms();
    while (!mp_machine_uart_any(self)) {
        mp_uint_t waited = mp_hal_ticks_ms() - start;
        if (waited >= timeout) {
            return false;
        }
        mp_event_wait_ms(timeout - waited);
    }
    return true;
}

static mp_uint_t mp_machine_uart_read(mp_obj_t self_in, void *buffer, mp_uint_t size, int *error) {
    machine_uart_obj_t *self = MP_OBJ_TO_PTR(self_in);
    mp_uint_t between = MAX(self->timeout_char, 13000 / self->baudrate + 2);  // at least the time of one character
    mp_uint_t done = 0;
    while (done < size && await_input(self, done ? between : (mp_uint_t)self->timeout)) {
        ((uint8_t *)buffer)[done++] = queue_take(usart_input(self->number));
    }
    if (size && !done) {
        *error = MP_EAGAIN;
        return MP_STREAM_ERROR;
    }
    return done;
}

static mp_uint_t mp_machine_uart_write(mp_obj_t self_in, const void *buffer, mp_uint_t size, int *error) {
    const machine_uart_obj_t *self = MP_OBJ_TO_PTR(self_in);
    if (!(usart(self->number)->CR1 & USART_CR1_UE)) {
        *error = MP_EBADF;
        return MP_STREAM_ERROR;
    }
    mp_event_handle_nowait();
    size = MIN(size, 16);  // the caller comes back for the rest, and Ctrl-C gets through in between
    for (mp_uint_t i = 0; i < size; i++) {
        usart_send(self->number, ((const uint8_t *)buffer)[i]);
    }
    return size;
}

static mp_uint_t mp_machine_uart_ioctl(mp_obj_t self_in, mp_uint_t request, uintptr_t flags, int *error) {
    machine_uart_obj_t *self = MP_OBJ_TO_PTR(self_in);
    if (request == MP_STREAM_POLL) {
        return flags & (MP_STREAM_POLL_WR | (mp_machine_uart_any(self) ? MP_STREAM_POLL_RD : 0));
    }
    if (request == MP_STREAM_FLUSH) {
        usart_flush(self->number);
        return 0;
    }
    *error = MP_EINVAL;
    return MP_STREAM_ERROR;
}
