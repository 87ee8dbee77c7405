// Taproot's hashes (BIP341). Each is a block or two, so doing its steps in Python would double its cost.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/bytes.h"
#include "core/sha256.h"

#define ANNEX_TAG 0x50U
#define TAPSCRIPT 0xC0U
#define MAX_TREE_DEPTH 128U

// What msecp_sha256_init_tagged makes of "TapTweak", "TapLeaf" and "TapBranch".
static const msecp_sha256_state tweak_tag = {
    {0xD129A2F3, 0x701C655D, 0x6583B6C3, 0xB9419727, 0x95F4E232, 0x94FD54F4, 0xA2AE8D85, 0x47CA590B}};
static const msecp_sha256_state leaf_tag = {
    {0x9CE0E4E6, 0x7C116C39, 0x38B3CAF2, 0xC30F5089, 0xD3F3936C, 0x47636E60, 0x7DB33EEA, 0xDDC6F0C9}};
static const msecp_sha256_state branch_tag = {
    {0x23A865A9, 0xB8A40DA7, 0x977C1E04, 0xC49E246F, 0xB5BE1376, 0x9D24C9B7, 0xB583B5D4, 0xA8D226D2}};

static void hash_pair(uint8_t digest[32], const msecp_sha256_state *tag, msecp_span first, msecp_span second) {
    msecp_sha256 hash;
    msecp_sha256_resume(&hash, tag);
    msecp_sha256_update(&hash, first.data, first.size);
    msecp_sha256_update(&hash, second.data, second.size);
    msecp_sha256_finish(&hash, digest);
}

static void hash_branch(uint8_t digest[32], const uint8_t a[32], const uint8_t b[32]) {
    bool in_order = memcmp(a, b, 32) <= 0;
    hash_pair(digest, &branch_tag, (msecp_span){in_order ? a : b, 32}, (msecp_span){in_order ? b : a, 32});
}

MSECP_FUNCTION(msecp_py_taproot_tweak, "key merkle_root", 1, MSECP_SECRET_HASH) {
    const msecp_public_key_object *key = msecp_arg_object(call, 0, msecp_curve()->public_key_type);
    msecp_span root = msecp_arg_given(call, 1) ? msecp_arg_buffer(call, 1) : (msecp_span){NULL, 0};
    if (root.size != 0 && root.size != 32) {
        return msecp_reject(call, 1, "must be 32 bytes");
    }
    uint8_t x[32], *digest = NULL;
    mp_obj_t result = msecp_new_bytes(32, &digest);
    msecp_public_serialize(x, sizeof x, &key->point);
    hash_pair(digest, &tweak_tag, (msecp_span){x, sizeof x}, root);
    return result;
}

MSECP_FUNCTION(msecp_py_leaf_hash, "script version", 1, MSECP_SECRET_HASH) {
    msecp_span script = msecp_arg_buffer(call, 0);
    size_t version = msecp_arg_passed(call, 1) ? msecp_arg_size(call, 1, 0, 255) : TAPSCRIPT;
    if (version % 2 != 0 || version == ANNEX_TAG) {
        return msecp_reject(call, 1, "must be an even byte other than 0x50");
    }
    // The script's length takes one byte, or a marker and then two or four.
    uint8_t prefix[6] = {(uint8_t)version, script.size <= 0xFFFF ? 0xFD : 0xFE};
    msecp_store_le32(prefix + (script.size < 0xFD ? 1 : 2), (uint32_t)script.size);
    size_t prefix_size = script.size < 0xFD ? 2 : 4 + 2 * (size_t)(script.size > 0xFFFF);
    uint8_t *digest = NULL;
    mp_obj_t result = msecp_new_bytes(32, &digest);
    hash_pair(digest, &leaf_tag, (msecp_span){prefix, prefix_size}, script);
    return result;
}

MSECP_FUNCTION(msecp_py_branch_hash, "left right", 2, MSECP_SECRET_HASH) {
    const uint8_t *left = msecp_arg_bytes(call, 0, 32), *right = msecp_arg_bytes(call, 1, 32);
    uint8_t *digest = NULL;
    mp_obj_t result = msecp_new_bytes(32, &digest);
    hash_branch(digest, left, right);
    return result;
}

// The root above a leaf, and the path's hashes joined.
MSECP_FUNCTION(msecp_py_taproot_climb, "leaf path", 2, MSECP_PUBLIC_HASH) {
    const uint8_t *leaf = msecp_arg_bytes(call, 0, 32);
    size_t count = 0;
    mp_obj_t *siblings = NULL;
    if (!msecp_get_items(call->args[1], &count, &siblings)) {
        msecp_raise_type(call, 1, "must be a list of hashes", 0);
    }
    if (count > MAX_TREE_DEPTH) {
        return msecp_reject_with(call, 1, "must have at most %u hashes", MAX_TREE_DEPTH);
    }
    uint8_t *node = NULL, *joined = NULL;
    const mp_obj_t results[] = {msecp_new_bytes(32, &node), msecp_new_bytes(32 * count, &joined)};
    memcpy(node, leaf, 32);
    for (size_t i = 0; i < count; i++, joined += 32) {
        mp_buffer_info_t sibling;
        if (msecp_cast(siblings[i], &mp_type_str) != NULL || !msecp_get_buffer(siblings[i], &sibling, MP_BUFFER_READ)) {
            msecp_raise(&mp_type_TypeError, "each hash of path must be bytes");
        }
        if (sibling.len != 32) {
            msecp_raise(&mp_type_ValueError, "each hash of path must be 32 bytes");
        }
        memcpy(joined, sibling.buf, 32);
        hash_branch(node, node, joined);
    }
    return mp_obj_new_tuple(2, results);
}

#endif
