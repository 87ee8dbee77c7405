"""Proofs that one secret a gives both A = a·G and C = a·B (BIP374)."""

from _microsecp import PrivateKey, Scalar, _hash_to_key
from _microsecp_hashes import tagged

from ._shared import (
    GENERATOR,
    ZEROS,
    as_bytes,
    as_public_key,
    multiply,
    nonce_point_var,
    require,
    respond,
    scalar_or_none,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _microsecp import PublicKey

    from ._shared import Buffer

_AUX = tagged("BIP0374/aux")
_CHALLENGE = tagged("BIP0374/challenge")


def _statement(public_key: PublicKey, point: PublicKey, product: PublicKey, generator: PublicKey | None) -> bytes:
    base = GENERATOR if generator is None else generator.to_bytes()
    return public_key.to_bytes() + point.to_bytes() + product.to_bytes() + base


def prove(
    key: PrivateKey,
    point: PublicKey | Buffer,
    message: Buffer | None = None,
    aux: Buffer | None = None,
    generator: PublicKey | Buffer | None = None,
) -> tuple[PublicKey, bytes]:
    """key·point, and a 64-byte proof of it. `message` and `aux` are 32 bytes; `aux` is zeros by default."""
    require(key, PrivateKey, "key")
    point = as_public_key(point, "point")
    base = None if generator is None else as_public_key(generator, "generator")
    suffix = b"" if message is None else as_bytes(message, "message", 32)
    mask = _AUX.digest(ZEROS if aux is None else as_bytes(aux, "aux", 32))
    public_key = multiply(key, base)
    product = multiply(key, point)
    statement = _statement(public_key, point, product, base)
    with _hash_to_key(b"BIP0374/nonce", key, mask, statement[:33], statement[66:99], suffix) as nonce:
        first, second = multiply(nonce, base), multiply(nonce, point)
        challenge = _CHALLENGE.digest(statement, first.to_bytes(), second.to_bytes(), suffix)
        proof = challenge + respond(Scalar(challenge), key, nonce)
    if not verify(public_key, point, product, proof, message, base):
        raise RuntimeError("the proof failed its own check")
    return product, proof


def verify(
    public_key: PublicKey | Buffer,
    point: PublicKey | Buffer,
    product: PublicKey | Buffer,
    proof: Buffer,
    message: Buffer | None = None,
    generator: PublicKey | Buffer | None = None,
) -> bool:
    """Whether `product` is `point` times the secret behind `public_key`."""
    public_key = as_public_key(public_key, "public_key")
    point = as_public_key(point, "point")
    product = as_public_key(product, "product")
    base = None if generator is None else as_public_key(generator, "generator")
    proof = as_bytes(proof, "proof", 64)
    suffix = b"" if message is None else as_bytes(message, "message", 32)
    challenge, response = Scalar(proof[:32]), scalar_or_none(proof[32:])
    if response is None:
        return False
    first = nonce_point_var(response, base, challenge, public_key)
    second = nonce_point_var(response, point, challenge, product)
    if first is None or second is None:
        return False
    return proof[:32] == _CHALLENGE.digest(_statement(public_key, point, product, base), first, second, suffix)
