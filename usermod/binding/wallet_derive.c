// BIP32's derivation: the master node, and the steps down from it.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include <string.h>

#include "binding/pause.h"
#include "binding/stack.h"
#include "core/bip32.h"

#define NEEDS_PRIVATE_KEY "a hardened step needs the private key"
#define NO_VALID_KEY "gives no valid key"  // one chance in 2^127

// Less than MSECP_SECRET_CURVE, to leave room for the frames above a step. k·G is the shallowest multiplication.
#define STEP_STACK (2432 + 1)

MSECP_FUNCTION(msecp_py_bip32_from_seed, "seed network", 1, MSECP_SECRET_SHA512) {
    const msecp_network *network = msecp_arg_network(call, 1);
    if (msecp_cast(call->args[0], &mp_type_str) != NULL) {
        msecp_raise_type(call, 0, "must be bytes, not str: for a phrase, use from_phrase", 0);
    }
    msecp_span seed = msecp_arg_buffer(call, 0);
    if (seed.size < 16 || seed.size > 64) {
        return msecp_reject(call, 0, "must be 16 to 64 bytes");
    }
    msecp_node *node = msecp_new_node(network, true);

    _Alignas(4) uint8_t digest[64];
    msecp_bip32_hash_seed(digest, seed.data, seed.size);
    memcpy(node->chain_code, digest + 32, 32);
    if (!msecp_secret_parse(&node->private_key->secret, digest)) {
        msecp_node_wipe(node);
        return msecp_reject(call, 0, NO_VALID_KEY);
    }
    return MP_OBJ_FROM_PTR(node);
}

// The child is a new node. After the first step of a path, it is its own parent.
typedef struct {
    msecp_call call;
    const msecp_node *parent;
    msecp_node *child;
    uint32_t index;
    bool is_last;
} step_call;

// Gives the child its place and its chain code. False if the tweak for its key is n or more.
static MSECP_NOINLINE bool hash_step(msecp_scalar *tweak, const step_call *step, const msecp_affine *point) {
    msecp_node_place *place = &step->child->place;
    _Alignas(4) uint8_t digest[64], key[33];
    if (point != NULL) {
        place->parent_size = sizeof place->parent;
        msecp_public_serialize(place->parent, sizeof place->parent, point);
    }
    bool hardened = step->index >= MSECP_BIP32_HARDENED;
    if (hardened) {
        key[0] = 0;
        msecp_u256_to_bytes(key + 1, &step->parent->private_key->secret);
    }
    place->index = step->index;
    place->depth = (uint8_t)(step->parent->place.depth + 1);
    msecp_node_read_chain_code(digest, step->parent);
    msecp_bip32_hash_step(digest, digest, hardened ? key : place->parent, step->index);
    memcpy(step->child->chain_code, digest + 32, 32);
    return msecp_scalar_parse(tweak, digest);
}

static bool step_private(const step_call *step) {
    msecp_private_key_object *parent = step->parent->private_key, *child = step->child->private_key;
    // A hardened step needs the public key only for the fingerprint in the path's last node.
    bool needs_point = step->index < MSECP_BIP32_HARDENED || step->is_last;
    msecp_scalar tweak;
    bool in_range = hash_step(&tweak, step, needs_point ? msecp_node_point(step->parent) : NULL);
    child->has_point = false;
    msecp_scalar_add(&child->secret, &parent->secret, &tweak);
    return in_range && !msecp_reveal(msecp_u256_is_zero(&child->secret));
}

static bool step_public(const step_call *step) {
    const msecp_curve_link *curve = msecp_curve();
    const msecp_affine *point = &step->parent->public_key->point;
    msecp_scalar tweak;
    msecp_blinding blinding;
    return hash_step(&tweak, step, point) &&
           curve->public_tweak_add(&step->child->public_key->point, point, &tweak, curve->current_blinding(&blinding));
}

MSECP_FUNCTION(msecp_node_step, "", 0, STEP_STACK) {
    const step_call *step = (const step_call *)call;
    return mp_obj_new_bool(step->parent->private_key != NULL ? step_private(step) : step_public(step));
}

// What an empty path gives. The key is a copy, so that wiping either node leaves the other.
MSECP_FUNCTION(msecp_node_copy, "", 0, MSECP_SECRET_LIGHT) {
    const step_call *step = (const step_call *)call;
    step->child->place = step->parent->place;
    msecp_node_read_chain_code(step->child->chain_code, step->parent);
    if (step->parent->private_key != NULL) {
        step->child->private_key->secret = step->parent->private_key->secret;
    } else {
        step->child->public_key->point = step->parent->public_key->point;
    }
    return mp_const_none;
}

// Each step clears the stack after itself, so that an interrupt between two of them finds no secret there.
static mp_obj_t descend(msecp_call *call, msecp_path path) {
    const msecp_node *start = msecp_self_node(call);
    if (path.count > MSECP_MAX_DEPTH - start->place.depth) {
        msecp_raise(&mp_type_ValueError, "path goes deeper than 255");
    }
    for (size_t i = 0; start->private_key == NULL && i < path.count; i++) {
        if (path.indices[i] >= MSECP_BIP32_HARDENED) {
            msecp_raise(&mp_type_ValueError, NEEDS_PRIVATE_KEY);
        }
    }
    step_call step;
    msecp_prepare_step(&step.call, path.count == 0 ? &msecp_node_copy : &msecp_node_step);
    step.parent = start;
    step.child = msecp_new_node(start->place.network, start->private_key != NULL);
    if (path.count == 0) {
        (void)msecp_run_guarded(&step.call);
    }
    for (size_t i = 0; i < path.count; i++, step.parent = step.child) {
        step.index = path.indices[i];
        step.is_last = i + 1 == path.count;
        if (msecp_run_guarded(&step.call) == mp_const_false) {
            msecp_node_wipe(step.child);
            return msecp_reject(call, 1, NO_VALID_KEY);
        }
        mp_obj_t interrupt = step.is_last ? mp_const_none : msecp_pause();
        if (interrupt != mp_const_none) {
            msecp_node_wipe(step.child);
            nlr_raise(interrupt);
        }
    }
    msecp_path_done(path);
    return MP_OBJ_FROM_PTR(step.child);
}

MSECP_METHOD(msecp_node_child, "self index", 2, MSECP_PLAIN) {
    uint32_t index = msecp_arg_child_index(call, 1);
    return descend(call, (msecp_path){&index, 1});
}

MSECP_METHOD(msecp_node_derive, "self path", 2, MSECP_PLAIN) {
    return descend(call, msecp_arg_path(call, 1, msecp_self_node(call)->place.depth == 0));
}

MSECP_FUNCTION(msecp_py_bip32_tweak, "public_key chain_code index", 3, MSECP_SECRET_SHA512) {
    uint32_t index = msecp_arg_child_index(call, 2);
    if (index >= MSECP_BIP32_HARDENED) {
        msecp_raise(&mp_type_ValueError, NEEDS_PRIVATE_KEY);
    }
    const msecp_public_key_object *public_key = msecp_arg_object(call, 0, msecp_curve()->public_key_type);
    const uint8_t *chain_code = msecp_arg_bytes(call, 1, 32);
    uint8_t *tweak = NULL, *next_chain_code = NULL, key[33], digest[64];
    const mp_obj_t halves[] = {msecp_new_bytes(32, &tweak), msecp_new_bytes(32, &next_chain_code)};
    mp_obj_t result = mp_obj_new_tuple(2, halves);

    msecp_public_serialize(key, sizeof key, &public_key->point);
    msecp_bip32_hash_step(digest, chain_code, key, index);
    memcpy(tweak, digest, 32);
    memcpy(next_chain_code, digest + 32, 32);
    return result;
}

#endif
