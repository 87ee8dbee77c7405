// bip32.Node: a key, its chain code and its place in the tree.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include <string.h>

#define FINGERPRINT_SIZE 4

static msecp_node *new_keyless_node(const msecp_network *network) {
    msecp_node *node = msecp_secret_new(MSECP_TYPE(msecp_node_type), sizeof *node);
    node->place.network = network;
    node->place.parent_size = FINGERPRINT_SIZE;
    return node;
}

msecp_node *msecp_new_node(const msecp_network *network, bool is_private) {
    const msecp_curve_link *curve = msecp_curve();
    msecp_node *node = new_keyless_node(network);
    if (is_private) {
        node->private_key = msecp_secret_new(curve->private_key_type, sizeof *node->private_key);
        node->key = MP_OBJ_FROM_PTR(node->private_key);
    } else {
        node->public_key = mp_obj_malloc(msecp_public_key_object, curve->public_key_type);
        node->key = MP_OBJ_FROM_PTR(node->public_key);
    }
    return node;
}

static msecp_node *self_even_if_wiped(const msecp_call *call) {
    return msecp_arg_object(call, 0, MSECP_TYPE(msecp_node_type));
}

// NULL if Python has changed its size.
static const uint8_t *shown_chain_code(const msecp_node *node) {
    mp_buffer_info_t buffer;
    return msecp_get_buffer(node->shown_chain_code, &buffer, MP_BUFFER_READ) && buffer.len == 32 ? buffer.buf : NULL;
}

static msecp_node *self_unwiped(const msecp_call *call) {
    msecp_node *node = self_even_if_wiped(call);
    if (node->header.size == 0) {
        msecp_raise(&mp_type_ValueError, "the node is wiped");
    }
    return node;
}

msecp_node *msecp_self_node(const msecp_call *call) {
    msecp_node *node = self_unwiped(call);
    if (node->private_key != NULL && node->private_key->header.size == 0) {
        msecp_raise(&mp_type_ValueError, "the node's key is wiped");
    }
    if (node->shown_chain_code != MP_OBJ_NULL && shown_chain_code(node) == NULL) {
        msecp_raise(&mp_type_ValueError, "chain_code must be 32 bytes");
    }
    return node;
}

void msecp_node_read_chain_code(uint8_t chain_code[32], const msecp_node *node) {
    // In this order, since another thread may be moving it.
    memcpy(chain_code, node->chain_code, 32);
    __asm__ volatile("" : : : "memory");
    if (node->shown_chain_code != MP_OBJ_NULL) {
        memcpy(chain_code, shown_chain_code(node), 32);
    }
}

static mp_obj_t public_key_of(const msecp_node *node) {
    return node->private_key == NULL ? node->key : msecp_curve()->key_public(node->private_key);
}

static bool knows_point(const msecp_node *node) {
    return node->private_key == NULL || node->private_key->has_point;
}

const msecp_affine *msecp_node_point(const msecp_node *node) {
    if (!knows_point(node)) {
        const msecp_curve_link *curve = msecp_curve();
        msecp_blinding blinding;
        (void)curve->key_point(node->private_key, curve->current_blinding(&blinding));
    }
    return node->private_key != NULL ? &node->private_key->point : &node->public_key->point;
}

void msecp_node_wipe(msecp_node *node) {
    node->header.size = 0;
    msecp_wipe(node->chain_code, sizeof node->chain_code);
    mp_buffer_info_t shown;
    if (node->shown_chain_code != MP_OBJ_NULL && msecp_get_buffer(node->shown_chain_code, &shown, MP_BUFFER_WRITE)) {
        msecp_wipe(shown.buf, shown.len);
    }
    if (node->private_key != NULL) {
        msecp_secret_clear(&node->private_key->header);
    }
}

static void hold_key(msecp_node *node, mp_obj_t key) {
    const msecp_curve_link *curve = msecp_curve();
    node->key = key;
    node->private_key = msecp_cast(key, curve->private_key_type);
    node->public_key = msecp_cast(key, curve->public_key_type);
}

MSECP_FUNCTION(msecp_node_new, "key chain_code network", 2, MSECP_SECRET_LIGHT) {
    msecp_node *node = new_keyless_node(msecp_arg_network(call, 2));
    hold_key(node, call->args[0]);
    if (node->private_key == NULL && node->public_key == NULL) {
        msecp_raise_type(call, 0, "must be a PrivateKey or a PublicKey", 0);
    }
    memcpy(node->chain_code, msecp_arg_bytes(call, 1, 32), 32);
    return MP_OBJ_FROM_PTR(node);
}

MSECP_METHOD(msecp_node_public, "self", 1, MSECP_SECRET_CURVE) {
    const msecp_node *node = msecp_self_node(call);
    msecp_node *watcher = new_keyless_node(node->place.network);
    hold_key(watcher, public_key_of(node));
    watcher->place = node->place;
    msecp_node_read_chain_code(watcher->chain_code, node);
    return MP_OBJ_FROM_PTR(watcher);
}

MSECP_METHOD(msecp_node_is_private, "self", 1, MSECP_PLAIN) {
    return mp_obj_new_bool(self_unwiped(call)->private_key != NULL);
}

MSECP_METHOD(msecp_node_private_key, "self", 1, MSECP_PLAIN) {
    const msecp_node *node = self_unwiped(call);
    if (node->private_key == NULL) {
        msecp_raise(&mp_type_ValueError, MSECP_NO_PRIVATE_KEY);
    }
    return node->key;
}

MSECP_METHOD(msecp_node_public_key, "self", 1, MSECP_SECRET_CURVE) {
    const msecp_node *node = msecp_self_node(call);
    call->touches_no_secret = node->private_key == NULL || node->private_key->public_key != NULL;
    return public_key_of(node);
}

MSECP_METHOD(msecp_node_depth, "self", 1, MSECP_PLAIN) {
    return MP_OBJ_NEW_SMALL_INT(self_even_if_wiped(call)->place.depth);
}

MSECP_METHOD(msecp_node_index, "self", 1, MSECP_PLAIN) {
    return mp_obj_new_int_from_uint(self_even_if_wiped(call)->place.index);
}

static void take_fingerprint(uint8_t fingerprint[FINGERPRINT_SIZE], const uint8_t key[33]) {
    uint8_t hash[20];
    msecp_hash160(hash, key, 33);
    memcpy(fingerprint, hash, FINGERPRINT_SIZE);
}

void msecp_node_parent_fingerprint(uint8_t fingerprint[4], const msecp_node *node) {
    if (node->place.parent_size == FINGERPRINT_SIZE) {
        memcpy(fingerprint, node->place.parent, FINGERPRINT_SIZE);
    } else {
        take_fingerprint(fingerprint, node->place.parent);
    }
}

MSECP_METHOD(msecp_node_fingerprint, "self", 1, MSECP_SECRET_CURVE) {
    const msecp_node *node = msecp_self_node(call);
    uint8_t key[33], *fingerprint = NULL;
    mp_obj_t result = msecp_new_bytes(FINGERPRINT_SIZE, &fingerprint);
    call->touches_no_secret = knows_point(node);
    msecp_public_serialize(key, sizeof key, msecp_node_point(node));
    take_fingerprint(fingerprint, key);
    return result;
}

MSECP_METHOD(msecp_node_method_parent_fingerprint, "self", 1, MSECP_PUBLIC_HASH) {
    uint8_t *fingerprint = NULL;
    mp_obj_t result = msecp_new_bytes(FINGERPRINT_SIZE, &fingerprint);
    msecp_node_parent_fingerprint(fingerprint, self_even_if_wiped(call));
    return result;
}

MSECP_METHOD(msecp_node_method_wipe, "self", 1, MSECP_PLAIN) {
    msecp_node_wipe(self_even_if_wiped(call));
    return mp_const_none;
}

// The key and a chain code that was shown may outlive the node. The key has a finaliser of its own.
MSECP_METHOD(msecp_node_finalise, "self", 1, MSECP_PLAIN) {
    msecp_node *node = self_even_if_wiped(call);
    node->header.size = 0;
    msecp_wipe(node->chain_code, sizeof node->chain_code);
    return mp_const_none;
}

MSECP_METHOD(msecp_node_enter, "self", 1, MSECP_PLAIN) {
    (void)self_even_if_wiped(call);
    return call->args[0];
}

MSECP_METHOD(msecp_node_exit, "self kind value traceback", 4, MSECP_PLAIN) {
    return msecp_node_method_wipe_run(call);
}

static void show_chain_code(msecp_node *node, mp_obj_t buffer) {
    node->shown_chain_code = buffer;
    __asm__ volatile("" : : : "memory");
    msecp_wipe(node->chain_code, sizeof node->chain_code);
}

// Each of these reads its attribute, or with a second argument sets it.
MSECP_METHOD(msecp_node_chain_code, "self chain_code", 1, MSECP_SECRET_LIGHT) {
    msecp_node *node = self_even_if_wiped(call);
    if (call->count == 2) {
        (void)msecp_arg_bytes(call, 1, 32);
        show_chain_code(node, call->args[1]);
    } else if (node->shown_chain_code == MP_OBJ_NULL) {
        uint8_t *bytes = NULL;
        mp_obj_t buffer = msecp_new_text(32, true, &bytes);
        msecp_node_read_chain_code(bytes, node);
        show_chain_code(node, buffer);
    }
    return node->shown_chain_code;
}

MSECP_METHOD(msecp_node_network, "self network", 1, MSECP_PLAIN) {
    msecp_node_place *place = &self_even_if_wiped(call)->place;
    if (call->count == 2) {
        place->network = msecp_arg_network(call, 1);
    }
    return msecp_copy_text(place->network->name, place->network->name_size);
}

static void attribute(mp_obj_t self, qstr name, mp_obj_t *dest) {
    bool is_known = name == MP_QSTR_chain_code || name == MP_QSTR_network;
    const msecp_function *function = name == MP_QSTR_network ? &msecp_node_network : &msecp_node_chain_code;
    const mp_obj_t args[] = {self, dest[1]};
    if (dest[0] == MP_OBJ_NULL && !is_known) {
        dest[1] = MP_OBJ_SENTINEL;  // MicroPython goes on to the methods
    } else if (dest[0] == MP_OBJ_NULL) {
        dest[0] = msecp_invoke(function, 1, 0, args);
    } else if (is_known && dest[1] != MP_OBJ_NULL) {
        (void)msecp_invoke(function, 2, 0, args);
        dest[0] = MP_OBJ_NULL;
    }
}

static void print_node(const mp_print_t *print, mp_obj_t self, mp_print_kind_t kind) {
    (void)kind;
    const msecp_node *node = MP_OBJ_TO_PTR(self);
    mp_printf(print, "<Node at depth %u>", (unsigned)node->place.depth);
}

#define MEMBERS(MEMBER)                                                      \
    MEMBER(MP_QSTR_child, msecp_node_child)                                  \
    MEMBER(MP_QSTR_derive, msecp_node_derive)                                \
    MEMBER(MP_QSTR_public_key, msecp_node_public_key)                        \
    MEMBER(MP_QSTR_private_key, msecp_node_private_key)                      \
    MEMBER(MP_QSTR_fingerprint, msecp_node_fingerprint)                      \
    MEMBER(MP_QSTR_xpub, msecp_node_xpub)                                    \
    MEMBER(MP_QSTR_xprv, msecp_node_xprv)                                    \
    MEMBER(MP_QSTR_public, msecp_node_public)                                \
    MEMBER(MP_QSTR_is_private, msecp_node_is_private)                        \
    MEMBER(MP_QSTR_depth, msecp_node_depth)                                  \
    MEMBER(MP_QSTR_index, msecp_node_index)                                  \
    MEMBER(MP_QSTR_parent_fingerprint, msecp_node_method_parent_fingerprint) \
    MEMBER(MP_QSTR_wipe, msecp_node_method_wipe)                             \
    MEMBER(MP_QSTR___del__, msecp_node_finalise)                             \
    MEMBER(MP_QSTR___enter__, msecp_node_enter)                              \
    MEMBER(MP_QSTR___exit__, msecp_node_exit)

MSECP_CLASS_WITH_ATTRIBUTES(msecp_node_type, MP_QSTR_Node, msecp_node_new, print_node, attribute, MEMBERS)

#endif
