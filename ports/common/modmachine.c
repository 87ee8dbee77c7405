// The `machine` module.
#include "extmod/modmachine.h"

#include "py/builtin.h"
#include "py/mphal.h"
#include "py/runtime.h"

static mp_obj_t machine_freq(void) {
    return MP_OBJ_NEW_SMALL_INT(board_clock_hz());
}
static MP_DEFINE_CONST_FUN_OBJ_0(freq_obj, machine_freq);

static mp_obj_t machine_idle(void) {
    board_wait(10);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_0(idle_obj, machine_idle);

static mp_obj_t machine_reset(void) {
    board_reset();
}
static MP_DEFINE_CONST_FUN_OBJ_0(reset_obj, machine_reset);

static mp_obj_t machine_unique_id(void) {
    return mp_obj_new_bytes(board_unique_id(), BOARD_ID_SIZE);
}
static MP_DEFINE_CONST_FUN_OBJ_0(unique_id_obj, machine_unique_id);

static const mp_rom_map_elem_t members[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR_machine)},
    {MP_ROM_QSTR(MP_QSTR_freq), MP_ROM_PTR(&freq_obj)},
    {MP_ROM_QSTR(MP_QSTR_idle), MP_ROM_PTR(&idle_obj)},
    {MP_ROM_QSTR(MP_QSTR_reset), MP_ROM_PTR(&reset_obj)},
    {MP_ROM_QSTR(MP_QSTR_soft_reset), MP_ROM_PTR(&mp_sys_exit_obj)},
    {MP_ROM_QSTR(MP_QSTR_unique_id), MP_ROM_PTR(&unique_id_obj)},
#if MICROPY_PY_MACHINE_MEMX
    {MP_ROM_QSTR(MP_QSTR_mem8), MP_ROM_PTR(&machine_mem8_obj)},
    {MP_ROM_QSTR(MP_QSTR_mem16), MP_ROM_PTR(&machine_mem16_obj)},
    {MP_ROM_QSTR(MP_QSTR_mem32), MP_ROM_PTR(&machine_mem32_obj)},
#endif
#if BOARD_HAS_PINS
    {MP_ROM_QSTR(MP_QSTR_Pin), MP_ROM_PTR(&machine_pin_type)},
#endif
#if BOARD_HAS_UARTS
    {MP_ROM_QSTR(MP_QSTR_UART), MP_ROM_PTR(&machine_uart_type)},
#endif
};
static MP_DEFINE_CONST_DICT(globals, members);

const mp_obj_module_t board_machine_module = {.base = {&mp_type_module}, .globals = (mp_obj_dict_t *)&globals};
MP_REGISTER_EXTENSIBLE_MODULE(MP_QSTR_machine, board_machine_module);
