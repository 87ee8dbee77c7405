// What tells Bitcoin's networks apart in addresses and extended keys.
#include "binding/wallet.h"

#if !MSECP_SMALL

#include <string.h>

#define NAMED(name, prefix) name, prefix, sizeof(name) - 1, sizeof(prefix) - 1
#define TEST_VERSIONS 0x6f, 0xc4, 0x04358394, 0x043587cf

static const msecp_network networks[] = {
    {NAMED("main", "bc"), 0x00, 0x05, 0x0488ade4, 0x0488b21e},
    {NAMED("test", "tb"), TEST_VERSIONS},
    {NAMED("signet", "tb"), TEST_VERSIONS},
    {NAMED("regtest", "bcrt"), TEST_VERSIONS},
};

const msecp_network *msecp_arg_network(const msecp_call *call, size_t index) {
    // None is refused: a setting that is missing must not send a tester's coins to the main network.
    if (!msecp_arg_passed(call, index)) {
        return networks;
    }
    if (msecp_cast(call->args[index], &mp_type_str) != NULL) {
        msecp_span name = msecp_arg_text(call, index);
        for (const msecp_network *network = networks; network != networks + MP_ARRAY_SIZE(networks); network++) {
            if (name.size == network->name_size && memcmp(name.data, network->name, name.size) == 0) {
                return network;
            }
        }
    }
    msecp_raise_value(call, index, "must be 'main', 'test', 'signet' or 'regtest'", 0);
}

const msecp_network *msecp_network_of_version(uint32_t version) {
    for (const msecp_network *network = networks; network != networks + MP_ARRAY_SIZE(networks); network++) {
        if (version == network->xprv_version || version == network->xpub_version) {
            return network;
        }
    }
    return NULL;
}

MSECP_FUNCTION(msecp_py_address_prefixes, "network", 1, MSECP_PLAIN) {
    const msecp_network *network = msecp_arg_network(call, 0);
    const mp_obj_t prefixes[] = {
        msecp_copy_text(network->segwit_prefix, network->segwit_prefix_size),
        MP_OBJ_NEW_SMALL_INT(network->key_hash_version),
        MP_OBJ_NEW_SMALL_INT(network->script_hash_version),
    };
    return mp_obj_new_tuple(MP_ARRAY_SIZE(prefixes), prefixes);
}

#endif
