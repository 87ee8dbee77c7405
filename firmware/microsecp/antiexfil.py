"""ECDSA in which the host adds randomness to the nonce, so that a signer cannot leak its key through signatures.

The messages are those of libsecp256k1-zkp's anti-exfil protocol, in the order of the functions below.
"""

from _microsecp import PrivateKey, PublicKey, Scalar, _sign_with_nonce
from _microsecp_hashes import tagged

from ._shared import as_bytes, as_public_key, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._shared import Buffer

_DATA = tagged("s2c/ecdsa/data")
_POINT = tagged("s2c/ecdsa/point")


def _first_nonce(key: PrivateKey, digest: Buffer, host_commitment: bytes) -> PrivateKey:
    require(key, PrivateKey, "key")
    with key.ecdsa_nonce(digest, host_commitment) as nonce:
        return PrivateKey(nonce)


def host_commit(host_entropy: Buffer) -> bytes:
    """The host's commitment to 32 fresh random bytes, which it keeps to itself until the signer has committed."""
    return _DATA.digest(as_bytes(host_entropy, "host_entropy", 32))


def signer_commit(key: PrivateKey, digest: Buffer, host_commitment: Buffer) -> bytes:
    """The signer's 33-byte commitment to its share of the nonce. The signer keeps no state."""
    with _first_nonce(key, digest, as_bytes(host_commitment, "host_commitment", 32)) as nonce:
        return nonce.public_key().to_bytes()


def sign(key: PrivateKey, digest: Buffer, host_entropy: Buffer) -> bytes:
    """An ordinary 64-byte ECDSA signature with low S, whose nonce includes the host's entropy."""
    host_entropy = as_bytes(host_entropy, "host_entropy", 32)
    with _first_nonce(key, digest, _DATA.digest(host_entropy)) as first:
        tweak = _POINT.digest(first.public_key().to_bytes(), host_entropy)
        with first.tweak_add(tweak) as nonce:
            return _sign_with_nonce(key, digest, nonce)


def host_verify(
    public_key: PublicKey | Buffer, signature: Buffer, digest: Buffer, host_entropy: Buffer, signer_commitment: Buffer
) -> bool:
    """Whether the signature is valid and its nonce is the one that both sides committed to."""
    public_key = as_public_key(public_key, "public_key")
    signature = as_bytes(signature, "signature", 64)
    host_entropy = as_bytes(host_entropy, "host_entropy", 32)
    signer_commitment = as_bytes(signer_commitment, "signer_commitment", 33)
    if not public_key.verify_ecdsa(signature, digest):
        return False
    try:
        nonce = PublicKey(signer_commitment).tweak_add(_POINT.digest(signer_commitment, host_entropy))
    except ValueError:
        return False
    return Scalar(nonce.xonly()).to_bytes() == signature[:32]
