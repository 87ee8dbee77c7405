// The module `_sensor`: tells the fuzzer which code an input reached, and puts its buffers where ASan can guard them.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "py/objstr.h"
#include "py/runtime.h"

enum { EDGES = 1 << 18, BUFFERS = 4096, SECONDS_FOR_ONE_INPUT = 60 };

static bool seen[EDGES];
static size_t seen_count;
static uintptr_t previous;
static void *buffers[BUFFERS];
static size_t buffer_count;
static char last_words[16384];

// GCC calls this in every block of the usermod. Offsets, unlike addresses, are the same in every run.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((no_sanitize_coverage, no_sanitize("address", "undefined"))) void __sanitizer_cov_trace_pc(void) {
    uintptr_t here = (uintptr_t)__builtin_return_address(0) - (uintptr_t)__sanitizer_cov_trace_pc;
    bool *edge = &seen[(here ^ previous) % EDGES];
    previous = here * 31;
    seen_count += !*edge;
    *edge = true;
}

static void say_last_words(int signal_number) {
    const char *cause = signal_number == SIGALRM ? "\nhang in " : "\ncrash in ";
    bool said = write(STDOUT_FILENO, cause, strlen(cause)) > 0 && write(STDOUT_FILENO, last_words, strlen(last_words));
    _exit(said ? 1 : 2);
}

// begin(name, data) frees the last input's buffers, and notes what to print if this one crashes or hangs.
static mp_obj_t sensor_begin(mp_obj_t name, mp_obj_t data) {
    while (buffer_count != 0) {
        free(buffers[--buffer_count]);
    }
    mp_buffer_info_t input;
    mp_get_buffer_raise(data, &input, MP_BUFFER_READ);
    char *end = last_words + snprintf(last_words, 100, "%.80s ", mp_obj_str_get_str(name));
    for (size_t i = 0; i < input.len && end + 4 < last_words + sizeof last_words; i++) {
        uint8_t byte = ((const uint8_t *)input.buf)[i];
        *end++ = "0123456789abcdef"[byte >> 4];
        *end++ = "0123456789abcdef"[byte & 15];
    }
    memcpy(end, "\n", 2);
    (void)signal(SIGABRT, say_last_words);
    (void)signal(SIGALRM, say_last_words);
    alarm(SECONDS_FOR_ONE_INPUT);
    return mp_const_none;
}
static MP_DEFINE_CONST_FUN_OBJ_2(sensor_begin_object, sensor_begin);

// guard(data) copies bytes or a bytearray to a block of exactly its size, which lasts until the next begin().
// To ASan, MicroPython's heap is one block, in which no overrun shows.
static mp_obj_t sensor_guard(mp_obj_t data) {
    mp_buffer_info_t input;
    mp_get_buffer_raise(data, &input, MP_BUFFER_READ);
    if (buffer_count == BUFFERS) {
        return data;
    }
    // ASan lets one byte of an empty block be read, so an empty buffer points past a block of one.
    uint8_t *block = malloc(input.len ? input.len : 1);
    buffers[buffer_count++] = block;
    uint8_t *copy = input.len ? memcpy(block, input.buf, input.len) : block + 1;
    if (mp_obj_is_type(data, &mp_type_bytearray)) {
        return mp_obj_new_bytearray_by_ref(input.len, copy);
    }
    mp_obj_str_t *bytes = mp_obj_malloc(mp_obj_str_t, &mp_type_bytes);
    bytes->hash = 0;
    bytes->len = input.len;
    bytes->data = copy;
    return MP_OBJ_FROM_PTR(bytes);
}
static MP_DEFINE_CONST_FUN_OBJ_1(sensor_guard_object, sensor_guard);

// edges() counts the pairs of consecutive blocks that have run so far.
static mp_obj_t sensor_edges(void) {
    return MP_OBJ_NEW_SMALL_INT(seen_count);
}
static MP_DEFINE_CONST_FUN_OBJ_0(sensor_edges_object, sensor_edges);

static const mp_rom_map_elem_t sensor_members[] = {
    {MP_ROM_QSTR(MP_QSTR___name__), MP_ROM_QSTR(MP_QSTR__sensor)},
    {MP_ROM_QSTR(MP_QSTR_begin), MP_ROM_PTR(&sensor_begin_object)},
    {MP_ROM_QSTR(MP_QSTR_guard), MP_ROM_PTR(&sensor_guard_object)},
    {MP_ROM_QSTR(MP_QSTR_edges), MP_ROM_PTR(&sensor_edges_object)},
};
static MP_DEFINE_CONST_DICT(sensor_globals, sensor_members);

const mp_obj_module_t sensor_module = {.base = {&mp_type_module}, .globals = (mp_obj_dict_t *)&sensor_globals};
MP_REGISTER_MODULE(MP_QSTR__sensor, sensor_module);
