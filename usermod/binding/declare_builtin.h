// The declarations of declare.h in a firmware build: constant tables that take no RAM.
#ifndef MSECP_DECLARE_BUILTIN_H
#define MSECP_DECLARE_BUILTIN_H

#define MSECP_DECLARE_CLASS(name) extern const mp_obj_type_t name

#define MSECP_ROM_MEMBER(qstr, object) {MP_ROM_QSTR(qstr), MP_ROM_PTR(&(object))},

#define MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, ...)                                         \
    MSECP_MAKE_NEW(name, constructor)                                                                                  \
    static const mp_rom_map_elem_t name##_table[] = {MEMBERS(MSECP_ROM_MEMBER)};                                       \
    static MP_DEFINE_CONST_DICT(name##_members, name##_table);                                                         \
    MP_DEFINE_CONST_OBJ_TYPE(name, qstr, MP_TYPE_FLAG_EQ_CHECKS_OTHER_TYPE, make_new, name##_make_new, print, printer, \
                             locals_dict, &name##_members, __VA_ARGS__);

#define MSECP_CLASS(name, qstr, constructor, printer, unary, binary, MEMBERS) \
    MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, unary_op, unary, binary_op, binary)
#define MSECP_CLASS_WITH_ATTRIBUTES(name, qstr, constructor, printer, attribute, MEMBERS) \
    MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, attr, attribute)

#define MSECP_MODULE(name, qstr, MEMBERS)                                                                \
    static const mp_rom_map_elem_t name##_table[] = {{MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(qstr)}, \
                                                     MEMBERS(MSECP_ROM_MEMBER, MSECP_ROM_MEMBER)};       \
    static MP_DEFINE_CONST_DICT(name##_members, name##_table);                                           \
    const mp_obj_module_t name = {.base = {&mp_type_module}, .globals = (mp_obj_dict_t *)&name##_members};

#endif
