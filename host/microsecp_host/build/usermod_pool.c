// The pool of the usermod's qstrs.
#include "usermod_pool.h"

#define COUNT (MSECP_QSTR_END - MP_QSTRnumber_of)

extern const qstr_pool_t mp_qstr_const_pool;

#if MICROPY_QSTR_BYTES_IN_HASH
static const qstr_hash_t hashes[COUNT + 1] = {
#define QDEF(id, hash, length, text) hash,
#include "genhdr/usermod_qstrs.h"
#undef QDEF
};
#endif

static const qstr_len_t lengths[COUNT + 1] = {
#define QDEF(id, hash, length, text) length,
#include "genhdr/usermod_qstrs.h"
#undef QDEF
};

const qstr_pool_t msecp_usermod_pool = {
    .prev = &mp_qstr_const_pool,
    .total_prev_len = MP_QSTRnumber_of,
    .is_sorted = COUNT > 0,  // the binary search needs an entry
    .alloc = COUNT,
    .len = COUNT,
#if MICROPY_QSTR_BYTES_IN_HASH
    .hashes = (qstr_hash_t *)hashes,
#endif
    .lengths = (qstr_len_t *)lengths,
    .qstrs =
        {
#define QDEF(id, hash, length, text) text,
#include "genhdr/usermod_qstrs.h"
#undef QDEF
        },
};
