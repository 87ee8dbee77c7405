// A node as text: xprv and xpub.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include <string.h>

#include "core/base58.h"
#include "core/text.h"

typedef struct {
    uint8_t version[4], depth, parent[4], index[4], chain_code[32], key[33];
} extended_key;

// The caller fills in the key, after this has allocated.
static mp_obj_t begin_encoding(extended_key *data, uint8_t **text, const msecp_node *node, bool wipeable) {
    mp_obj_t result = msecp_new_text(MSECP_BASE58_TEXT_SIZE(sizeof *data), wipeable, text);
    data->depth = node->place.depth;
    msecp_node_parent_fingerprint(data->parent, node);
    msecp_store_be32(data->index, node->place.index);
    msecp_node_read_chain_code(data->chain_code, node);
    return result;
}

MSECP_METHOD(msecp_node_xpub, "self", 1, MSECP_SECRET_CURVE) {
    const msecp_node *node = msecp_self_node(call);
    _Alignas(4) extended_key data;
    uint8_t *text = NULL;
    mp_obj_t result = begin_encoding(&data, &text, node, false);
    msecp_store_be32(data.version, node->place.network->xpub_version);
    msecp_public_serialize(data.key, sizeof data.key, msecp_node_point(node));
    return msecp_truncate(result, msecp_base58_encode(text, (const uint8_t *)&data, sizeof data));
}

MSECP_METHOD(msecp_node_xprv, "self wipeable", 1, MSECP_SECRET_SHA512) {
    const msecp_node *node = msecp_self_node(call);
    if (node->private_key == NULL) {
        msecp_raise(&mp_type_ValueError, MSECP_NO_PRIVATE_KEY);
    }
    _Alignas(4) extended_key data;
    uint8_t *text = NULL;
    mp_obj_t result = begin_encoding(&data, &text, node, msecp_arg_flag(call, 1, false));
    msecp_store_be32(data.version, node->place.network->xprv_version);
    data.key[0] = 0;
    msecp_u256_to_bytes(data.key + 1, &node->private_key->secret);
    return msecp_truncate(result, msecp_base58_encode(text, (const uint8_t *)&data, sizeof data));
}

// Returns NULL, or what is wrong with the text.
static const char *read_node(msecp_node *node, extended_key *data) {
    msecp_declassify(data, offsetof(extended_key, chain_code));
    uint32_t version = msecp_load_be32(data->version);
    msecp_node_place *place = &node->place;
    place->network = msecp_network_of_version(version);
    if (place->network == NULL || (version == place->network->xprv_version) != (node->private_key != NULL)) {
        return "is not an xprv, xpub, tprv or tpub";
    }
    place->depth = data->depth;
    place->index = msecp_load_be32(data->index);
    memcpy(place->parent, data->parent, sizeof data->parent);
    if (place->depth == 0 && (place->index != 0 || msecp_load_be32(data->parent) != 0)) {
        return "is a master key with a parent or an index";
    }
    memcpy(node->chain_code, data->chain_code, sizeof data->chain_code);
    if (node->private_key == NULL) {
        msecp_declassify(data->key, sizeof data->key);
        bool valid = msecp_curve()->public_parse_var(&node->public_key->point, data->key, sizeof data->key);
        return valid ? NULL : "holds no valid public key";
    }
    if (!msecp_reveal(msecp_mask_if_zero(data->key[0]))) {
        return "holds no private key, though its version says so";
    }
    return msecp_secret_parse(&node->private_key->secret, data->key + 1) ? NULL : "holds no valid private key";
}

MSECP_FUNCTION(msecp_py_bip32_parse, "text", 1, MSECP_SECRET_CURVE) {
    msecp_span text = msecp_arg_text(call, 0);
    msecp_trim(&text.data, &text.size);
    // The node is allocated before any secret is read. The third character, of "prv" or "pub", tells which kind.
    bool is_private = text.size > 2 && msecp_reveal(msecp_mask_if_zero(text.data[2] ^ (uint32_t)'r'));
    msecp_node *node = msecp_new_node(NULL, is_private);

    _Alignas(4) uint8_t decoded[MSECP_BASE58_MAX_DATA];
    size_t size = 0;
    const char *problem = msecp_base58_decode(decoded, &size, text.data, text.size);
    if (problem == NULL) {
        problem = size == sizeof(extended_key) ? read_node(node, (extended_key *)decoded) : "is not an extended key";
    }
    if (problem != NULL) {
        msecp_node_wipe(node);
        return msecp_reject(call, 0, problem);
    }
    return MP_OBJ_FROM_PTR(node);
}

#endif
