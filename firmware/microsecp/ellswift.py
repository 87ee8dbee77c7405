"""ElligatorSwift (BIP324): public keys as 64 bytes that look random, and x-only ECDH on them."""

from _microsecp import PrivateKey, _ellswift_decode_var, _ellswift_solve_var, declassify, random_bytes
from _microsecp_hashes import tagged, wipe

from ._shared import as_bytes, as_public_key, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _microsecp import PublicKey

    from ._shared import Buffer

_DRAW = tagged("microsecp/ellswift")
_ECDH = tagged("bip324_ellswift_xonly_ecdh")


def decode(encoding: Buffer) -> PublicKey:
    """The public key behind any 64 bytes."""
    return _ellswift_decode_var(encoding)


def encode(public_key: PublicKey | Buffer, entropy: Buffer | None = None) -> bytes:
    """One of the key's encodings, picked by 32 secret random bytes. By default they come from a true source."""
    public_key = as_public_key(public_key, "public_key")
    entropy = random_bytes(32) if entropy is None else as_bytes(entropy, "entropy", 32)
    seed = declassify(_DRAW.digest(public_key.to_bytes(), entropy))
    attempt = 0
    while True:  # one attempt in four succeeds
        u = _DRAW.digest(seed, attempt.to_bytes(4, "big"))
        branch = _DRAW.digest(seed, u)[0] & 7
        t = _ellswift_solve_var(public_key, u, branch, True)
        if t is not None:
            return u + t
        attempt += 1


def shared_secret(key: PrivateKey, ours: Buffer, theirs: Buffer, initiating: bool) -> bytearray:
    """BIP324's 32-byte secret, from our key and both encodings, in a buffer that you can wipe."""
    require(key, PrivateKey, "key")
    ours, theirs = as_bytes(ours, "ours", 64), as_bytes(theirs, "theirs", 64)
    encodings = ours + theirs if initiating else theirs + ours
    secret = bytearray(32)
    try:
        return _ECDH.digest(encodings, key.ecdh_x(_ellswift_decode_var(theirs), secret), out=secret)
    except BaseException:
        wipe(secret)
        raise
