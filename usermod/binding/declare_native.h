// The declarations of declare.h in a native module, where qstrs are known only once it is loaded.
#ifndef MSECP_DECLARE_NATIVE_H
#define MSECP_DECLARE_NATIVE_H

// A native module reaches its variables through the offset table, so none of them is `static`.
#define MSECP_DECLARE_CLASS(name)   \
    extern mp_obj_full_type_t name; \
    void name##_init(void)

typedef struct {
    mp_make_new_fun_t make_new;
    mp_print_fun_t print;
    mp_unary_op_fun_t unary_op;
    mp_binary_op_fun_t binary_op;
} msecp_slots;

// Returns the class's dictionary, still empty.
mp_obj_t msecp_native_class(mp_obj_full_type_t *type, qstr name, const msecp_slots *slots);
void msecp_native_member(mp_obj_t members, qstr name, const void *object);

// Prepares the function types. `probe` is a viper function, whose call checks the stack.
void msecp_native_start(mp_obj_t probe);
mp_obj_t msecp_native_probe(mp_obj_t self, size_t n_args, size_t n_kw, const mp_obj_t *args);

#define MSECP_STORE_MEMBER(qstr, object) msecp_native_member(members, qstr, &(object));
#define MSECP_STORE_FUNCTION(qstr, function) mp_store_global(qstr, MP_OBJ_FROM_PTR(&(function)));
#define MSECP_STORE_CLASS(qstr, type) \
    type##_init();                    \
    MSECP_STORE_FUNCTION(qstr, type)

#define MSECP_CLASS(name, qstr, constructor, printer, unary, binary, MEMBERS)       \
    MSECP_MAKE_NEW(name, constructor)                                               \
    mp_obj_full_type_t name = {0};                                                  \
    void name##_init(void) {                                                        \
        static const msecp_slots slots = {name##_make_new, printer, unary, binary}; \
        mp_obj_t members = msecp_native_class(&(name), qstr, &slots);               \
        MEMBERS(MSECP_STORE_MEMBER)                                                 \
    }

#define MSECP_MODULE(name, qstr, MEMBERS)                                                  \
    mp_obj_t mpy_init(mp_obj_fun_bc_t *self, size_t n_args, size_t n_kw, mp_obj_t *args) { \
        (void)n_args, (void)n_kw, (void)args;                                              \
        MP_DYNRUNTIME_INIT_ENTRY                                                           \
        msecp_native_start(MP_DYNRUNTIME_MAKE_FUNCTION(msecp_native_probe));               \
        MEMBERS(MSECP_STORE_FUNCTION, MSECP_STORE_CLASS)                                   \
        MP_DYNRUNTIME_INIT_EXIT                                                            \
    }

#endif
