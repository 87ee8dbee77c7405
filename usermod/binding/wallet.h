// The members of `_microsecp_hashes` that `bip32`, `taproot` and `address` are built on, and what their files share.
#ifndef MSECP_WALLET_H
#define MSECP_WALLET_H

#include "binding/curve_link.h"
#include "binding/hashes.h"

#define MSECP_MAX_DEPTH 255U
#define MSECP_NO_PRIVATE_KEY "the node has no private key"

typedef struct {
    char name[8], segwit_prefix[5];
    uint8_t name_size, segwit_prefix_size;
    uint8_t key_hash_version, script_hash_version;
    uint32_t xprv_version, xpub_version;
} msecp_network;

typedef struct {
    const msecp_network *network;
    uint32_t index;
    // The parent's fingerprint in 4 bytes, or in 33 the key that it is the hash of. Most are never asked for.
    uint8_t parent[33], parent_size;
    uint8_t depth;
} msecp_node_place;

typedef struct {
    msecp_secret header;
    uint8_t chain_code[32];
    mp_obj_t shown_chain_code;              // once Python has asked for it, this holds the chain code instead
    mp_obj_t key;                           // as Python sees it, which may be an instance of a subclass
    msecp_private_key_object *private_key;  // one of these two is NULL
    msecp_public_key_object *public_key;
    msecp_node_place place;
} msecp_node;

// wallet_network.c
extern const msecp_function msecp_py_address_prefixes;
// The main network if the argument was left out.
const msecp_network *msecp_arg_network(const msecp_call *call, size_t index);
// NULL if the version is not one of an extended key.
const msecp_network *msecp_network_of_version(uint32_t version);

// wallet_address.c
extern const msecp_function msecp_py_p2pkh, msecp_py_p2sh_p2wpkh, msecp_py_p2wpkh, msecp_py_ethereum;

// wallet_taproot.c
extern const msecp_function msecp_py_taproot_tweak, msecp_py_leaf_hash, msecp_py_branch_hash, msecp_py_taproot_climb;

// wallet_path.c
extern const msecp_function msecp_py_bip32_parse_path;
typedef struct {
    uint32_t *indices;
    size_t count;
} msecp_path;
// Call this after the last use. A loop may otherwise keep only a pointer into the block, which the collector ignores.
static inline void msecp_path_done(msecp_path path) {
    __asm__ volatile("" : : "r"(path.indices) : "memory");
}
uint32_t msecp_arg_child_index(const msecp_call *call, size_t index);
// A text, a list or a tuple. Only from a master node may a text start with "m".
msecp_path msecp_arg_path(const msecp_call *call, size_t index, bool from_master);

// wallet_node.c
MSECP_DECLARE_CLASS(msecp_node_type);
// A master node, whose key and chain code are for the caller to fill in.
msecp_node *msecp_new_node(const msecp_network *network, bool is_private);
// Raises if the node or its key is wiped, or Python has spoilt its chain code.
msecp_node *msecp_self_node(const msecp_call *call);
// After msecp_self_node, this cannot raise.
void msecp_node_read_chain_code(uint8_t chain_code[32], const msecp_node *node);
// The public key, computed on first use.
const msecp_affine *msecp_node_point(const msecp_node *node);
void msecp_node_parent_fingerprint(uint8_t fingerprint[4], const msecp_node *node);
void msecp_node_wipe(msecp_node *node);

// wallet_derive.c
extern const msecp_function msecp_py_bip32_from_seed, msecp_py_bip32_tweak, msecp_node_child, msecp_node_derive;

// wallet_extended.c
extern const msecp_function msecp_py_bip32_parse, msecp_node_xpub, msecp_node_xprv;

#define MSECP_WALLET_MEMBERS(FUNCTION, CLASS)                     \
    FUNCTION(MP_QSTR_address_prefixes, msecp_py_address_prefixes) \
    FUNCTION(MP_QSTR_p2pkh, msecp_py_p2pkh)                       \
    FUNCTION(MP_QSTR_p2sh_p2wpkh, msecp_py_p2sh_p2wpkh)           \
    FUNCTION(MP_QSTR_p2wpkh, msecp_py_p2wpkh)                     \
    FUNCTION(MP_QSTR_ethereum, msecp_py_ethereum)                 \
    FUNCTION(MP_QSTR_taproot_tweak, msecp_py_taproot_tweak)       \
    FUNCTION(MP_QSTR_taproot_climb, msecp_py_taproot_climb)       \
    FUNCTION(MP_QSTR_leaf_hash, msecp_py_leaf_hash)               \
    FUNCTION(MP_QSTR_branch_hash, msecp_py_branch_hash)           \
    FUNCTION(MP_QSTR_bip32_from_seed, msecp_py_bip32_from_seed)   \
    FUNCTION(MP_QSTR_bip32_parse, msecp_py_bip32_parse)           \
    FUNCTION(MP_QSTR_bip32_parse_path, msecp_py_bip32_parse_path) \
    FUNCTION(MP_QSTR_bip32_tweak, msecp_py_bip32_tweak)           \
    CLASS(MP_QSTR_Node, msecp_node_type)

#endif
