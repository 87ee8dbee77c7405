// General-purpose pins, and machine.Pin.
#include "extmod/modmachine.h"
#include "py/runtime.h"
#include "stm32/port.h"

static void pin_write(uint32_t pin, bool level) {
    GPIO[pin / 16].BSRR = (level ? 1U : 0x10000U) << pin % 16;
}

void pin_configure(uint32_t pin, uint32_t configuration, int level) {
    RCC->APB2ENR |= RCC_APB2ENR_AFIOEN | RCC_APB2ENR_IOPEN(pin / 16);
    if (pin == PIN('A', 15) || pin == PIN('B', 3) || pin == PIN('B', 4)) {  // JTAG holds these after a reset
        AFIO_MAPR = (AFIO_MAPR & ~AFIO_MAPR_SWJ_CFG) | AFIO_MAPR_SWJ_CFG_SWD_ONLY;
    }
    if (level >= 0) {
        pin_write(pin, level);  // first, so that an output starts without a glitch
    }
    volatile uint32_t *control = &GPIO[pin / 16].CR[pin % 16 / 8];
    uint32_t shift = pin % 8 * 4;
    *control = (*control & ~(15U << shift)) | configuration << shift;
}

#if BOARD_HAS_PINS

enum { PULL_DOWN, PULL_UP };

typedef struct {
    mp_obj_base_t base;
    uint32_t pin;
} pin_object;

static uint32_t pin_of(mp_obj_t self) {
    return ((const pin_object *)MP_OBJ_TO_PTR(self))->pin;
}

// "PC13", as in the data sheet, or "C13", as on many boards; in either case of letters.
static uint32_t parse_name(mp_obj_t name) {
    const char *text = mp_obj_str_get_str(name);
    text += unichar_toupper(*text) == 'P';
    uint32_t port = unichar_toupper(*text) - 'A';
    uint32_t number = 0;
    size_t digits = 0;
    while (*text && digits < 2 && unichar_isdigit(text[digits + 1])) {
        number = number * 10 + (uint32_t)(text[++digits] - '0');
    }
    if (port >= BOARD_GPIO_PORTS || !digits || text[digits + 1] || number > 15) {
        mp_raise_ValueError(MP_ERROR_TEXT("no such pin; names are like 'PC13'"));
    }
    uint32_t pin = port * 16 + number;
    if (pin == CONSOLE_TX || pin == CONSOLE_RX || pin == PIN('A', 13) || pin == PIN('A', 14)) {
        mp_raise_ValueError(MP_ERROR_TEXT("pin is in use by the REPL or SWD"));
    }
    return pin;
}

static mp_obj_t pin_init(size_t count, const mp_obj_t *given, mp_map_t *named) {
    enum { SELF, MODE, PULL, VALUE, ARGUMENTS };
    static const mp_arg_t allowed[] = {
        {MP_QSTR_id, MP_ARG_REQUIRED | MP_ARG_OBJ, {.u_obj = MP_OBJ_NULL}},
        {MP_QSTR_mode, MP_ARG_INT, {.u_int = -1}},
        {MP_QSTR_pull, MP_ARG_OBJ, {.u_rom_obj = MP_ROM_NONE}},
        {MP_QSTR_value, MP_ARG_KW_ONLY | MP_ARG_OBJ, {.u_rom_obj = MP_ROM_NONE}},
    };
    mp_arg_val_t args[ARGUMENTS];
    mp_arg_parse_all(count, given, named, ARGUMENTS, allowed, args);
    mp_obj_t self = args[SELF].u_obj;
    if (!mp_obj_is_type(self, &machine_pin_type)) {
        uint32_t pin = parse_name(self);
        pin_object *object = mp_obj_malloc(pin_object, &machine_pin_type);
        object->pin = pin;
        self = MP_OBJ_FROM_PTR(object);
    }
    uint32_t pin = pin_of(self);
    RCC->APB2ENR |= RCC_APB2ENR_IOPEN(pin / 16);

    mp_int_t mode = args[MODE].u_int;
    int level = args[VALUE].u_obj == mp_const_none ? -1 : mp_obj_is_true(args[VALUE].u_obj);
    if (args[PULL].u_obj != mp_const_none) {
        level = (int)mp_obj_get_int(args[PULL].u_obj);
        if (mode != PIN_FLOATING || (level != PULL_DOWN && level != PULL_UP)) {
            mp_raise_ValueError(MP_ERROR_TEXT("pull must be PULL_UP or PULL_DOWN, with mode IN"));
        }
        pin_configure(pin, PIN_PULLED, level);
    } else if (mode == PIN_FLOATING || mode == PIN_OUT || mode == PIN_OPEN_DRAIN || mode == PIN_ANALOG) {
        pin_configure(pin, (uint32_t)mode, level);
    } else if (mode != -1) {
        mp_raise_ValueError(MP_ERROR_TEXT("invalid mode"));
    } else if (level >= 0) {
        pin_write(pin, level);
    }
    return self;
}

static mp_obj_t pin_reinit(size_t count, const mp_obj_t *given, mp_map_t *named) {
    pin_init(count, given, named);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_KW(init_obj, 1, pin_reinit);

static mp_obj_t pin_new(const mp_obj_type_t *type, size_t count, size_t named, const mp_obj_t *args) {
    (void)type;
    mp_map_t keywords;
    mp_map_init_fixed_table(&keywords, named, args + count);
    return pin_init(count, args, &keywords);
}

static mp_obj_t pin_call(mp_obj_t self, size_t count, size_t named, const mp_obj_t *args) {
    mp_arg_check_num(count, named, 0, 1, false);
    uint32_t pin = pin_of(self);
    if (count == 0) {
        return MP_OBJ_NEW_SMALL_INT(GPIO[pin / 16].IDR >> pin % 16 & 1);
    }
    pin_write(pin, mp_obj_is_true(args[0]));
    return mp_const_none;
}

static mp_obj_t pin_value(size_t count, const mp_obj_t *args) {
    return pin_call(args[0], count - 1, 0, args + 1);
}
static MP_DEFINE_CONST_FUN_OBJ_VAR_BETWEEN(value_obj, 1, 2, pin_value);

static mp_obj_t pin_on(mp_obj_t self) {
    pin_write(pin_of(self), true);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(on_obj, pin_on);

static mp_obj_t pin_off(mp_obj_t self) {
    pin_write(pin_of(self), false);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(off_obj, pin_off);

static mp_obj_t pin_toggle(mp_obj_t self) {
    uint32_t pin = pin_of(self);
    pin_write(pin, !(GPIO[pin / 16].ODR >> pin % 16 & 1));
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_1(toggle_obj, pin_toggle);

static void pin_print(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)kind;
    mp_printf(print, "Pin('P%c%d')", (int)('A' + pin_of(self) / 16), (int)(pin_of(self) % 16));
}

static const mp_rom_map_elem_t members[] = {
    {MP_ROM_QSTR(MP_QSTR_init), MP_ROM_PTR(&init_obj)},
    {MP_ROM_QSTR(MP_QSTR_value), MP_ROM_PTR(&value_obj)},
    {MP_ROM_QSTR(MP_QSTR_on), MP_ROM_PTR(&on_obj)},
    {MP_ROM_QSTR(MP_QSTR_off), MP_ROM_PTR(&off_obj)},
    {MP_ROM_QSTR(MP_QSTR_toggle), MP_ROM_PTR(&toggle_obj)},
    {MP_ROM_QSTR(MP_QSTR_IN), MP_ROM_INT(PIN_FLOATING)},
    {MP_ROM_QSTR(MP_QSTR_OUT), MP_ROM_INT(PIN_OUT)},
    {MP_ROM_QSTR(MP_QSTR_OPEN_DRAIN), MP_ROM_INT(PIN_OPEN_DRAIN)},
    {MP_ROM_QSTR(MP_QSTR_ANALOG), MP_ROM_INT(PIN_ANALOG)},
    {MP_ROM_QSTR(MP_QSTR_PULL_UP), MP_ROM_INT(PULL_UP)},
    {MP_ROM_QSTR(MP_QSTR_PULL_DOWN), MP_ROM_INT(PULL_DOWN)},
};
static MP_DEFINE_CONST_DICT(locals, members);

MP_DEFINE_CONST_OBJ_TYPE(machine_pin_type, MP_QSTR_Pin, MP_TYPE_FLAG_NONE, make_new, pin_new, print, pin_print, call,
                         pin_call, locals_dict, &locals);

#endif
