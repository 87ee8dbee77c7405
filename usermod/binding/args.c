#include "binding/args.h"

#include "binding/integer.h"

mp_obj_t msecp_arg(const msecp_call *call, size_t index) {
    if (index < call->count) {
        return call->args[index];
    }
    return index == MSECP_KEYWORD ? call->keyword : mp_const_none;
}

bool msecp_arg_given(const msecp_call *call, size_t index) {
    return msecp_arg(call, index) != mp_const_none;
}

bool msecp_get_buffer(mp_obj_t object, mp_buffer_info_t *buffer, mp_uint_t flags) {
    if (!mp_get_buffer(object, buffer, flags)) {
        return false;
    }
    if (buffer->buf == NULL) {
        buffer->buf = (void *)"";
    }
    return true;
}

msecp_span msecp_arg_buffer(const msecp_call *call, size_t index) {
    mp_obj_t object = msecp_arg(call, index);
    mp_buffer_info_t buffer;
    if (msecp_cast(object, &mp_type_str) != NULL || !msecp_get_buffer(object, &buffer, MP_BUFFER_READ)) {
        msecp_raise_type(call, index, "must be bytes, not %q", mp_obj_get_type(object)->name);
    }
    return (msecp_span){buffer.buf, buffer.len};
}

static void require_size(const msecp_call *call, size_t index, size_t size, size_t wanted) {
    if (size != wanted) {
        msecp_raise_value(call, index, "must be %u bytes", wanted);
    }
}

const uint8_t *msecp_arg_bytes(const msecp_call *call, size_t index, size_t size) {
    msecp_span buffer = msecp_arg_buffer(call, index);
    require_size(call, index, buffer.size, size);
    return buffer.data;
}

const uint8_t *msecp_arg_optional_bytes(const msecp_call *call, size_t index, size_t size) {
    return msecp_arg_given(call, index) ? msecp_arg_bytes(call, index, size) : NULL;
}

bool msecp_arg_flag(const msecp_call *call, size_t index, bool fallback) {
    mp_obj_t object = msecp_arg(call, index);
    if (object == mp_const_none) {
        return fallback;
    }
    if (object != mp_const_true && object != mp_const_false && !msecp_is_int(object)) {
        msecp_raise_type(call, index, "must be True or False", 0);
    }
    return mp_obj_is_true(object);
}

size_t msecp_arg_size(const msecp_call *call, size_t index, size_t least, size_t most) {
    mp_obj_t object = msecp_arg(call, index);
    if (!msecp_is_int(object)) {
        msecp_raise_type(call, index, "must be an int", 0);
    }
    // Python compares, since even a small value may be held as a long int.
    if (mp_binary_op(MP_BINARY_OP_LESS, object, MP_OBJ_NEW_SMALL_INT(least)) == mp_const_true) {
        msecp_raise_value(call, index, "must be at least %u", least);
    }
    if (mp_binary_op(MP_BINARY_OP_MORE, object, MP_OBJ_NEW_SMALL_INT(most)) == mp_const_true) {
        msecp_raise_value(call, index, "must be at most %u", most);
    }
    return (size_t)mp_obj_get_int(object);
}

void *msecp_cast(mp_obj_t object, const mp_obj_type_t *type) {
    const mp_obj_type_t *actual = mp_obj_get_type(object);
    if (actual != type && (actual->flags & MP_TYPE_FLAG_INSTANCE_TYPE) != 0) {
        // A subclass that never called the constructor holds a placeholder, so the type is checked again.
        object = mp_obj_cast_to_native_base(object, MP_OBJ_FROM_PTR(type));
        actual = object == MP_OBJ_NULL ? NULL : mp_obj_get_type(object);
    }
    return actual == type ? MP_OBJ_TO_PTR(object) : NULL;
}

void *msecp_arg_object(const msecp_call *call, size_t index, const mp_obj_type_t *type) {
    void *object = msecp_cast(msecp_arg(call, index), type);
    if (object == NULL) {
        msecp_raise_type(call, index, "must be a %q", type->name);
    }
    return object;
}

mp_obj_t msecp_new_bytes(size_t size, uint8_t **data) {
    // The data has a block of its own, since a memoryview keeps only that alive. It comes second: an allocation of one
    // block moves the point where the heap's search starts, and a longer one does not. A hash of 0 is "not yet known".
    mp_obj_str_t *bytes = MP_OBJ_TO_PTR(mp_obj_new_bytes(NULL, size));
    *data = m_malloc(size + 1);
    (*data)[size] = 0;
    bytes->hash = 0;
    bytes->data = *data;
    return MP_OBJ_FROM_PTR(bytes);
}

mp_obj_t msecp_result_bytes(const msecp_call *call, size_t index, size_t size, uint8_t **data) {
    mp_obj_t into = msecp_arg(call, index);
    if (into == mp_const_none) {
        return msecp_new_bytes(size, data);
    }
    mp_buffer_info_t buffer;
    if (!msecp_get_buffer(into, &buffer, MP_BUFFER_WRITE)) {
        msecp_raise_type(call, index, "must be a writable buffer", 0);
    }
    require_size(call, index, buffer.len, size);
    *data = buffer.buf;
    return into;
}

msecp_span msecp_parameter(const msecp_function *function, size_t index) {
    const char *name = function->parameters;
    bool keyword = index == MSECP_KEYWORD;
    for (;;) {
        const char *end = name;
        while (*end > ' ') {
            end++;
        }
        if (index == 0 || *name == '\0' || (keyword ? *end == '\0' : *name == '*')) {
            return (msecp_span){(const uint8_t *)name, (size_t)(end - name)};
        }
        name = *end == ' ' ? end + 1 : end;
        index--;
    }
}

typedef struct {
    size_t size;
    char text[96];
} message;

static void append(void *to, const char *text, size_t size) {
    message *m = to;
    for (size_t i = 0; i < size && m->size < sizeof m->text; i++) {
        m->text[m->size++] = text[i];
    }
}

static MSECP_NORETURN void raise_about(const mp_obj_type_t *type, msecp_span subject, const char *problem,
                                       size_t detail) {
    message m;
    m.size = 0;
    const mp_print_t print = {&m, append};
    if (subject.size != 0) {
        size_t star = subject.data[0] == '*' ? 1 : 0;
        append(&m, (const char *)subject.data + star, subject.size - star);
        append(&m, " ", 1);
    }
    mp_printf(&print, problem, detail);
    mp_raise_type_arg(type, mp_obj_new_str(m.text, m.size));
}

void msecp_raise_value(const msecp_call *call, size_t index, const char *problem, size_t detail) {
    raise_about(&mp_type_ValueError, msecp_parameter(call->function, index), problem, detail);
}

void msecp_raise_type(const msecp_call *call, size_t index, const char *problem, size_t detail) {
    raise_about(&mp_type_TypeError, msecp_parameter(call->function, index), problem, detail);
}

void msecp_raise(const mp_obj_type_t *type, const char *text) {
    raise_about(type, (msecp_span){NULL, 0}, text, 0);
}

mp_obj_t msecp_reject(msecp_call *call, size_t index, const char *problem) {
    call->rejected = index;
    call->problem = problem;
    return MP_OBJ_NULL;
}
