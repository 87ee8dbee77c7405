"""Phrases, extended keys, their encodings, taproot's tweak, and the module for embit."""

from microsecp_host.audit.case import Case
from microsecp_host.audit.cases import keys

BIP39 = "from microsecp import bip39"
PHRASE = f"{BIP39}; phrase = bip39.from_entropy(secret, True)"
# The real seed, with two iterations in place of 2,048, whose trace would be fifty million instructions long.
SHORT_SEED = "real = bip39.pbkdf2; bip39.pbkdf2 = lambda a, b, c, _, d, e: real(a, b, c, 2, d, e)"
MASTER = "from microsecp import bip32; master = bip32.from_seed(secret)"
NSEC = "bech32.encode('nsec', secret, bech32.BECH32, wipeable=True)"
# By their own names, since a `small` image has MicroPython's hashlib in their place.
HASHLIB = "from _microsecp_hashes import Sha256, Sha512; h = Sha512()"
EMBIT = f"import secp256k1; message = {bytes(range(65, 97))!r}"
PEER = "secp256k1.ec_pubkey_parse(b'\\2the public key of another party.')"


def with_nodes(name: str, setup: str, run: str, *nodes: str, buffers: tuple[str, ...] = ()) -> Case:
    held = [part for node in nodes for part in (f"{node}.private_key()", f"{node}.chain_code")]
    return Case(
        name, setup=setup, run=run, cleanup="; ".join(f"{node}.wipe()" for node in nodes), secrets=(*held, *buffers)
    )


CASES = [
    Case(
        "bip39_from_entropy", size=16, setup=BIP39, run="phrase = bip39.from_entropy(secret, True)", secrets=("phrase",)
    ),
    Case(
        "bip39_to_entropy",
        size=16,
        setup=PHRASE,
        run="entropy = bip39.to_entropy(phrase)",
        secrets=("phrase", "entropy"),
    ),
    Case(
        "bip39_seed",
        size=16,
        setup=f"{PHRASE}; {SHORT_SEED}",
        run="seed = bip39.seed(phrase, phrase)",
        secrets=("phrase", "seed"),
    ),
    with_nodes("bip32_from_seed", "from microsecp import bip32", "master = bip32.from_seed(secret)", "master"),
    with_nodes("bip32_derive", MASTER, "child = master.derive('m/1h/2')", "master", "child"),
    with_nodes("bip32_child", MASTER, "child = master.child(2**31)", "master", "child"),
    with_nodes("bip32_public_key", MASTER, "master.public_key()", "master"),
    with_nodes("bip32_fingerprint", MASTER, "master.fingerprint()", "master"),
    Case(
        "bip32_public_child",
        setup=f"from microsecp import bip32; {keys.PEER}; watcher = bip32.Node(peer, secret)",
        run="child = watcher.child(1)",
        cleanup="watcher.wipe(); child.wipe()",
        secrets=("child.chain_code",),
    ),
    Case(
        "bip32_xpub",
        setup="from microsecp import bip32; node = bip32.Node(PrivateKey(secret), bytes(32))",
        run="node.xpub()",
        cleanup="node.wipe()",
    ),
    with_nodes("bip32_copy", MASTER, "twin = master.derive('m')", "master", "twin"),
    with_nodes("bip32_chain_code", MASTER, "master.chain_code", "master"),
    with_nodes(
        "bip32_node", "from microsecp import bip32; key = PrivateKey(secret)", "node = bip32.Node(key, secret)", "node"
    ),
    with_nodes("bip32_xprv", MASTER, "text = master.xprv(True)", "master", buffers=("text",)),
    with_nodes(
        "bip32_parse",
        f"{MASTER}; text = master.xprv(True); master.wipe()",
        "node = bip32.parse(text)",
        "node",
        buffers=("text",),
    ),
    Case("bech32_encode", setup="from microsecp import bech32", run=f"text = {NSEC}", secrets=("text",)),
    Case(
        "bech32_decode",
        setup=f"from microsecp import bech32; text = {NSEC}",
        run="data = bech32.decode(text)[1]",
        secrets=("text", "data"),
    ),
    Case(
        "taproot_private_key",
        setup="from microsecp import taproot; key = PrivateKey(secret)",
        run="tweaked = taproot.output_private_key(key)",
        secrets=("key", "tweaked"),
    ),
    # The collector would call __del__.
    Case("hashlib_new", setup=HASHLIB, run="h = Sha256(secret)", cleanup="h.__del__()", size=70),
    Case("hashlib_update", setup=HASHLIB, run="h.update(secret)", cleanup="h.__del__()", size=130),
    Case("hashlib_digest", setup=f"{HASHLIB}; h.update(secret)", run="h.digest()", cleanup="h.__del__()"),
    Case("embit_schnorr_sign", setup=EMBIT, run="secp256k1.schnorrsig_sign(message, secret)"),
    Case(
        "embit_privkey_tweak_add",
        setup=f"{EMBIT}; key = bytearray(secret)",
        run="secp256k1.ec_privkey_tweak_add(key, message)",
        secrets=("key",),
    ),
    Case(
        "embit_pubkey_tweak_mul",
        setup=f"{EMBIT}; shared = bytearray({PEER})",
        run="secp256k1.ec_pubkey_tweak_mul(shared, secret)",
        secrets=("shared",),
    ),
]
