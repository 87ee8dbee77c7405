// The `_board` module: which board and image this is, and the block device under its files.
#include "py/mphal.h"
#include "py/objstr.h"
#include "py/runtime.h"

static const MP_DEFINE_STR_OBJ(name_obj, BOARD_NAME);

static mp_obj_t emulated(void) {
    return mp_obj_new_bool(board_is_emulated());
}
static MP_DEFINE_CONST_FUN_OBJ_0(emulated_obj, emulated);

static mp_obj_t image(void) {
    board_region region = board_image();
    mp_obj_str_t *view = m_new_obj(mp_obj_str_t);
    *view = (mp_obj_str_t){{&mp_type_bytes}, 0, (size_t)(region.end - region.start), region.start};
    return MP_OBJ_FROM_PTR(view);
}
static MP_DEFINE_CONST_FUN_OBJ_0(image_obj, image);

extern const mp_obj_base_t board_flash_device;

static const mp_rom_map_elem_t members[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR__board)},  {MP_ROM_QSTR(MP_QSTR_name), MP_ROM_PTR(&name_obj)},
    {MP_ROM_QSTR(MP_QSTR_emulated), MP_ROM_PTR(&emulated_obj)},    {MP_ROM_QSTR(MP_QSTR_image), MP_ROM_PTR(&image_obj)},
    {MP_ROM_QSTR(MP_QSTR_flash), MP_ROM_PTR(&board_flash_device)},
};
static MP_DEFINE_CONST_DICT(globals, members);

const mp_obj_module_t board_module = {.base = {&mp_type_module}, .globals = (mp_obj_dict_t *)&globals};
MP_REGISTER_MODULE(MP_QSTR__board, board_module);
