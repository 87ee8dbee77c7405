"""MuSig2 (BIP327): several signers, one BIP340 key and signature. Keys derive by BIP328."""

from collections.abc import Iterable

from _microsecp import PrivateKey, PublicKey, _Secret
from _typeshed import ReadableBuffer

from microsecp.bip32 import Node

MAX_SIGNERS: int

class InvalidContribution(ValueError):
    """Someone sent bad data."""

    signer: int | None
    contribution: str

def sort_keys(public_keys: Iterable[PublicKey | ReadableBuffer]) -> list[bytes]:
    """The compressed keys in BIP327's order, for signers that have agreed on no other."""

class AggregateKey:
    """The joint key of a list of signers, whose order matters. Tweaking it gives a new object."""

    def __init__(self, public_keys: Iterable[PublicKey | ReadableBuffer]) -> None: ...
    def public_key(self) -> PublicKey:
        """What the final signature verifies against."""

    def tweak(self, tweak: ReadableBuffer, xonly: bool = False) -> AggregateKey:
        """This key plus tweak·G. With `xonly`, as in taproot, the key is first given an even y."""

    def taproot(self, merkle_root: bytes | None = None) -> AggregateKey:
        """The taproot output key that has this internal key (BIP341)."""

    def node(self, network: str = "main") -> Node:
        """BIP328's root node, for `xpub()` and for deriving addresses."""

    def derive(self, path: str) -> AggregateKey:
        """The key that `node().derive(path)` has, ready for signing. No step may be hardened."""

class SecretNonce(_Secret):
    """One signer's nonce for one signature, from `generate_nonce`. It cannot be read, saved or used twice."""

    public: bytes

    def wipe(self) -> None:
        """Give the nonce up, as when a session is abandoned."""

def generate_nonce(
    key: PrivateKey | PublicKey,
    aggregate_key: AggregateKey | ReadableBuffer | None = None,
    message: ReadableBuffer | None = None,
    extra: ReadableBuffer = b"",
    entropy: bytearray | None = None,
) -> SecretNonce:
    """Round one: send the result's `public` to the others. Give whatever is known already; it guards the nonce.

    On a chip with no true source, `entropy` is 32 secret random bytes that never repeat. The call clears them.
    """

def aggregate_nonces(public_nonces: Iterable[ReadableBuffer]) -> bytes:
    """The 66-byte sum of the signers' public nonces. Anyone may compute it."""

class Session:
    """Round two: the signing of one message under one aggregate key and nonce. It holds no secret."""

    def __init__(
        self, aggregate_key: AggregateKey, aggregate_nonce: ReadableBuffer, message: ReadableBuffer
    ) -> None: ...
    def sign(self, key: PrivateKey, nonce: SecretNonce) -> bytes:
        """This signer's 32-byte partial signature. The nonce is used up, even if this raises."""

    def verify(
        self, partial_signature: ReadableBuffer, public_nonce: ReadableBuffer, public_key: PublicKey | ReadableBuffer
    ) -> bool:
        """Whether one signer did its part. This finds the culprit when `aggregate` fails."""

    def aggregate(self, partial_signatures: Iterable[ReadableBuffer]) -> bytes:
        """The 64-byte BIP340 signature. ValueError if the parts do not add up to a valid one."""

def sign_deterministic(
    key: PrivateKey,
    aggregate_key: AggregateKey,
    other_nonces: ReadableBuffer,
    message: ReadableBuffer,
    aux: ReadableBuffer | None = None,
) -> tuple[bytes, bytes]:
    """Both rounds at once, for the last signer: its public nonce and partial signature, with no state or randomness.

    `other_nonces` is the aggregate of all the other signers' public nonces. `aux` is 32 optional random bytes.
    """
