"""A Schnorr proof that you know the secret behind a public key. It can never pass as a signature."""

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

_AUX = tagged("microsecp/knowledge/aux")
_NO_AUX = _AUX.digest(ZEROS)
_CHALLENGE = tagged("microsecp/knowledge/challenge")


def _encode(generator: PublicKey | None) -> bytes:
    return GENERATOR if generator is None else generator.to_bytes()


def prove(
    key: PrivateKey, context: Buffer, aux: Buffer | None = None, generator: PublicKey | Buffer | None = None
) -> bytes:
    """A 64-byte proof that holds only for this `context`, which should name the verifier and the occasion."""
    require(key, PrivateKey, "key")
    context = as_bytes(context, "context")
    base = None if generator is None else as_public_key(generator, "generator")
    mask = _NO_AUX if aux is None else _AUX.digest(as_bytes(aux, "aux", 32))
    base_bytes, key_bytes = _encode(base), multiply(key, base).to_bytes()
    with _hash_to_key(b"microsecp/knowledge/nonce", key, mask, base_bytes, key_bytes, context) as nonce:
        challenge = _CHALLENGE.digest(base_bytes, key_bytes, multiply(nonce, base).to_bytes(), context)
        return challenge + respond(Scalar(challenge), key, nonce)


def verify(
    public_key: PublicKey | Buffer, proof: Buffer, context: Buffer, generator: PublicKey | Buffer | None = None
) -> bool:
    """Whether the prover knew the secret that multiplies `generator`, by default G, to `public_key`."""
    public_key = as_public_key(public_key, "public_key")
    proof = as_bytes(proof, "proof", 64)
    context = as_bytes(context, "context")
    base = None if generator is None else as_public_key(generator, "generator")
    response = scalar_or_none(proof[32:])
    nonce = None if response is None else nonce_point_var(response, base, Scalar(proof[:32]), public_key)
    return nonce is not None and proof[:32] == _CHALLENGE.digest(_encode(base), public_key.to_bytes(), nonce, context)
