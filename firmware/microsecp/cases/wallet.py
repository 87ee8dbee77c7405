"""BIP32, taproot and addresses. The answers are embit's on CPython, and PyCryptodome's for Keccak."""

from microsecp import PrivateKey, PublicKey, address, bip32, taproot

if False:  # for the type checker only
    from typing import Any

_SEED = bytes(range(32))
_SECRET = bytes(range(1, 33))
_PATH = "m/86'/0'/0'/0/7"
_XPRV = (
    "xprvA2Ypcr92TnpC9xDw2vEZfzARGVWVGyFanFbp3z3nFnb8XUShfdNofzCLizMDsnq6Z39ze5BkjmHZ15priDvRvsoY836wLByY2LGtMyPEDwL"
)
_XPUB = (
    "xpub6FYB2MfvJANVNSJQ8wma3879pXLygRyS9UXQrNTPp887QGmrDAh4DnWpaGs1sRQ4oRfusaYmjZe12aTstU2c3yhLUgW63YFkWdM5kiFk5x5"
)
_MASTER = bytes.fromhex("0322de1fed914b8f056b445e5b6e4e426ce02b10daf7058d35e534412bc7b9a624")
_CHAIN_CODE = bytes.fromhex("76b421d62999fb62022cc8f01200bb31a169daf72673eba7e58442b8b67cbfc9")
_CHILD = bytes.fromhex("02284e0f7bdebec2796498a0e7acfca733a7cf5487df24fb7701703ecfc01f2a06")
_PUBLIC = bytes.fromhex("0284bf7562262bbd6940085748f3be6afa52ae317155181ece31b66351ccffa4b0")
_P2WPKH = "bc1qtp7fhly84qm6q4hhzmp0nh5frtdugmys2sa75y"
_P2TR = "bc1pf22hwrhley3ah6qjt6234rs00fn84c2396ky4yea305kl02ezyns3k932r"
_BRANCH = bytes.fromhex("4470cff1ae81c9bc12cd6fa8f7cb665ed03e70fd17f449e6a80c16cbc6e8ce03")
_ETHEREUM = "0x6370eF2f4Db3611D657b90667De398a2Cc2a370C"


def _child_key(node: bip32.Node) -> bytes:
    return node.public_key().to_bytes()


def checks() -> "Any":
    master = bip32.from_seed(_SEED)
    node = master.derive(_PATH)
    yield "bip32 xprv", node.xprv, (), _XPRV
    yield "bip32 xpub", node.xpub, (), _XPUB
    yield "bip32 parse", bip32.parse(_XPRV).xpub, (), _XPUB
    yield "bip32 parse", bip32.parse, (_XPUB[:-1] + "6",), ValueError
    yield "bip32 public child", _child_key, (master.public().child(7),), _CHILD
    key = PrivateKey(_SECRET)
    public = key.public_key()
    yield "p2pkh", address.p2pkh, (public,), "194sjtY7LtC3P886FTepA5Q42VGqrwTK86"
    yield "p2wpkh", address.p2wpkh, (public,), _P2WPKH
    yield "p2tr", address.p2tr, (public,), _P2TR
    script = b"\x51\x20" + taproot.output_private_key(key).public_key().xonly()
    yield "taproot script", address.to_script, (_P2TR,), script
    yield "taproot tree", taproot.branch_hash, (taproot.leaf_hash(_SEED), _SEED), _BRANCH
    yield "ecrecover", address.ecrecover, (_SEED, key.sign_recoverable(_SEED)), _ETHEREUM


def benchmarks() -> "Any":
    master = bip32.from_seed(_SEED)
    yield "bip32_derive", master.derive, [(_PATH,), ("m/84'/0'/0'/1/0",)], _XPRV, bip32.Node.xprv
    watcher = bip32.Node(PublicKey(_MASTER), _CHAIN_CODE)
    yield "bip32_public_child", watcher.child, [(7,), (8,)], _CHILD, _child_key
    pool = [(PublicKey(_PUBLIC),), (watcher.public_key(),)]
    yield "address_p2wpkh", address.p2wpkh, pool, _P2WPKH, None
    yield "address_p2tr", address.p2tr, pool, _P2TR, None
    yield "address_ethereum", address.ethereum, pool, _ETHEREUM, None
