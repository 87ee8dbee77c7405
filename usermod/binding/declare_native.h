// The declarations of declare.h in a native module, where qstrs are known only once it is loaded.
#ifndef MSECP_DECLARE_NATIVE_H
#define MSECP_DECLARE_NATIVE_H

// A native module reaches its variables through the offset table, so none of them is `static`.
#define MSECP_DECLARE_CLASS(name)   \
    extern mp_obj_full_type_t name; \
    extern const msecp_class name##_class

// Each MP_QSTR_name is a variable that the loader fills in, so its address can stand in a table.
typedef struct {
    const uint16_t *name;  // NULL at the end of a list
    const void *object;
} msecp_member;

typedef struct {
    mp_obj_full_type_t *type;
    const uint16_t *name;
    const msecp_member *members;
    mp_make_new_fun_t make_new;
    mp_print_fun_t print;
    mp_unary_op_fun_t unary_op;
    mp_binary_op_fun_t binary_op;
    mp_attr_fun_t attr;  // may be NULL
} msecp_class;

// Makes the classes, and stores them and the functions in the module. Each list ends with NULL.
mp_obj_t msecp_native_start(mp_obj_fun_bc_t *self, const msecp_member *functions, const msecp_class *const *classes);

#define MSECP_LIST_MEMBER(qstr, object) {&(qstr), &(object)},
#define MSECP_LIST_CLASS(qstr, type) &type##_class,
#define MSECP_LIST_NOTHING(qstr, object)

#define MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, ...)             \
    MSECP_MAKE_NEW(name, constructor)                                                      \
    mp_obj_full_type_t name = {0};                                                         \
    static const msecp_member name##_members[] = {MEMBERS(MSECP_LIST_MEMBER){NULL, NULL}}; \
    const msecp_class name##_class = {&(name), &(qstr), name##_members, name##_make_new, printer, __VA_ARGS__};

#define MSECP_CLASS(name, qstr, constructor, printer, unary, binary, MEMBERS) \
    MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, unary, binary, NULL)
#define MSECP_CLASS_WITH_ATTRIBUTES(name, qstr, constructor, printer, attribute, MEMBERS) \
    MSECP_CLASS_WITH_SLOTS(name, qstr, constructor, printer, MEMBERS, msecp_no_unary_op, msecp_no_binary_op, attribute)

#define MSECP_MODULE(name, qstr, MEMBERS)                                                                     \
    mp_obj_t mpy_init(mp_obj_fun_bc_t *self) {                                                                \
        static const msecp_member functions[] = {MEMBERS(MSECP_LIST_MEMBER, MSECP_LIST_NOTHING){NULL, NULL}}; \
        static const msecp_class *const classes[] = {MEMBERS(MSECP_LIST_NOTHING, MSECP_LIST_CLASS) NULL};     \
        return msecp_native_start(self, functions, classes);                                                  \
    }

#endif
