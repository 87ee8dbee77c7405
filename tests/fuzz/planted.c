// The module `_faulty`: parsers with faults that lie behind checks, where only a fuzzer guided by coverage gets soon.
#include "binding/args.h"

static bool is_sequence_of_integer(msecp_span input) {
    return input.size >= 3 && input.data[0] == 0x30 && input.data[1] == 0x02;
}

MSECP_FUNCTION(faulty_overread, "data", 1, MSECP_PLAIN) {
    msecp_span input = msecp_arg_buffer(call, 0);
    return mp_obj_new_bool(is_sequence_of_integer(input) && input.data[input.size] != 0);
}

MSECP_FUNCTION(faulty_overshift, "data", 1, MSECP_PLAIN) {
    msecp_span input = msecp_arg_buffer(call, 0);
    return mp_obj_new_int_from_uint(is_sequence_of_integer(input) ? 1U << input.data[2] : 0);
}

#define MEMBERS(FUNCTION, CLASS) \
    FUNCTION(MP_QSTR_overread, faulty_overread) FUNCTION(MP_QSTR_overshift, faulty_overshift)

MSECP_MODULE(faulty_module, MP_QSTR__faulty, MEMBERS)
MP_REGISTER_MODULE(MP_QSTR__faulty, faulty_module);
