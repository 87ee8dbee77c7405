"""The C module behind `microsecp`. Everything is constant-time in its secrets unless its name ends in `_var`."""

from collections.abc import Container, Sequence
from typing import Any, Self, TypeVar, overload

from _typeshed import ReadableBuffer, WriteableBuffer

_Into = TypeVar("_Into", bound=WriteableBuffer)
_Public = TypeVar("_Public", bound=ReadableBuffer)
_Number = TypeVar("_Number", bound=_Element)

class _Secret:
    """Wiped by `wipe()`, at the end of a `with` block, and by the collector where the firmware has finalisers."""

    def wipe(self) -> None:
        """Clear the value. Any later use raises ValueError."""
    def __enter__(self) -> Self: ...
    def __exit__(self, type: object, value: object, traceback: object) -> None: ...

class PrivateKey(_Secret):
    def __init__(self, secret: ReadableBuffer | Scalar | PrivateKey) -> None:
        """Copy 32 big-endian bytes or a Scalar, from 1 to n - 1."""
    @staticmethod
    def generate() -> PrivateKey:
        """Draw a key from a true source of randomness, or raise OSError."""
    def public_key(self) -> PublicKey:
        """Computed once, then kept."""
    @overload
    def to_bytes(self) -> bytes: ...
    @overload
    def to_bytes(self, out: _Into) -> _Into:
        """The 32 secret bytes. `out` takes them in a buffer that you can clear."""
    def sign_ecdsa(self, digest: ReadableBuffer, low_r: bool = False, extra: ReadableBuffer | None = None) -> bytes:
        """64 bytes r‖s, with an RFC 6979 nonce and low S. `extra` is 32 more bytes for the nonce."""
    def sign_recoverable(
        self, digest: ReadableBuffer, low_r: bool = False, extra: ReadableBuffer | None = None
    ) -> bytes:
        """65 bytes r‖s‖recovery id."""
    def sign_schnorr(self, message: ReadableBuffer, aux: ReadableBuffer | None = None) -> bytes:
        """A BIP340 signature on a message of any length. `aux` is 32 bytes, by default zeros."""
    def ecdsa_nonce(self, digest: ReadableBuffer, extra: ReadableBuffer | None = None) -> Scalar:
        """The secret nonce that `sign_ecdsa` would use. Not in the `small` profile."""
    @overload
    def ecdh(self, public_key: PublicKey) -> bytes: ...
    @overload
    def ecdh(self, public_key: PublicKey, out: _Into) -> _Into:
        """The SHA-256 of the compressed shared point."""
    @overload
    def ecdh_x(self, public_key: PublicKey) -> bytes: ...
    @overload
    def ecdh_x(self, public_key: PublicKey, out: _Into) -> _Into:
        """The shared point's x, not hashed."""
    def negate(self) -> PrivateKey: ...
    def tweak_add(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PrivateKey:
        """A new key. ValueError if the tweak is n or more, or the result would be zero."""
    def tweak_mul(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PrivateKey: ...
    def tweak_xonly(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PrivateKey:
        """`tweak_add`, after negating the key if its public key has an odd y (BIP341)."""

class PublicKey:
    """A finite point that is public. Immutable and hashable."""

    def __init__(self, data: ReadableBuffer | Point | PublicKey) -> None:
        """Parse 33 or 65 bytes of SEC 1 or 32 bytes x-only, or make a finite Point public."""
    @staticmethod
    def recover(signature: ReadableBuffer, digest: ReadableBuffer) -> PublicKey:
        """The key behind a 65-byte recoverable signature, or ValueError."""
    def to_bytes(self, compressed: bool = True) -> bytes: ...
    def xonly(self) -> bytes: ...
    def has_even_y(self) -> bool: ...
    def verify_ecdsa(self, signature: ReadableBuffer, digest: ReadableBuffer) -> bool:
        """High S is False; `normalize_s` mends it."""
    def verify_schnorr(self, signature: ReadableBuffer, message: ReadableBuffer) -> bool: ...
    def negate(self) -> PublicKey: ...
    def tweak_add(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PublicKey:
        """self + tweak·G. ValueError if the tweak is n or more, or the result would be infinity."""
    def tweak_mul(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PublicKey:
        """Constant-time in the tweak. For a product that must stay secret, use Point."""
    def tweak_xonly(self, tweak: ReadableBuffer | Scalar | PrivateKey) -> PublicKey:
        """`tweak_add` on the point with the same x and an even y (BIP341)."""

class _Element(_Secret):
    """An integer modulo a prime. Operators return new objects; an int operand is taken as public."""

    def __init__(self, value: ReadableBuffer | int | Self, strict: bool = False) -> None:
        """Reduce 32 big-endian bytes or an int. With `strict`, a value out of range is a ValueError instead."""
    def __add__(self, other: Self | int) -> Self: ...
    def __sub__(self, other: Self | int) -> Self: ...
    def __mul__(self, other: Self | int) -> Self: ...
    def __radd__(self, other: int) -> Self: ...
    def __rsub__(self, other: int) -> Self: ...
    def __rmul__(self, other: int) -> Self: ...
    def __neg__(self) -> Self: ...
    def __eq__(self, other: object) -> bool: ...
    def __bool__(self) -> bool: ...
    def square(self) -> Self: ...
    def half(self) -> Self: ...
    def inverse(self) -> Self:
        """ValueError for zero."""
    def sqrt(self) -> Self | None:
        """None if there is no root. In the field, the root that is itself a square."""
    def negate_if(self, condition: bool | int) -> Self:
        """A copy, negated if the condition holds. Python has seen the condition, so it counts as public."""
    def is_zero(self) -> bool: ...
    def is_odd(self) -> bool: ...
    def is_high(self) -> bool:
        """Whether the value is above half the modulus."""
    @overload
    def to_bytes(self) -> bytes: ...
    @overload
    def to_bytes(self, out: _Into) -> _Into: ...
    def limbs(self) -> tuple[int, ...]:
        """The reduced value's limbs, least significant first. Ints are not constant-time and cannot be wiped."""

class Field10x26(_Element):
    """Modulo p, in ten 26-bit limbs. A `small` image has only the layout that its curve runs on."""

class Field4x64(_Element):
    """Modulo p, in four 64-bit limbs."""

class Scalar(_Element):
    """Modulo the group order n."""

    def __init__(self, value: ReadableBuffer | int | Scalar | PrivateKey, strict: bool = False) -> None: ...

class Point(_Secret):
    """Any point, infinity included. It may be secret."""

    def __init__(self, point: PublicKey | Point) -> None: ...
    @staticmethod
    def generator() -> Point:
        """G. Multiplying it uses the precomputed table and the blinding."""
    @staticmethod
    def infinity() -> Point: ...
    @staticmethod
    def double_mul_var(a: Scalar | None, point: Point | PublicKey, b: Scalar) -> Point:
        """a·G + b·point, for public data only."""
    def __add__(self, other: Point | PublicKey) -> Point: ...
    def __sub__(self, other: Point | PublicKey) -> Point: ...
    def __mul__(self, other: Scalar | PrivateKey) -> Point: ...
    def __rmul__(self, other: Scalar) -> Point: ...
    def __neg__(self) -> Point: ...
    def __eq__(self, other: object) -> bool: ...
    def double(self) -> Point: ...
    def negate_if(self, condition: bool | int) -> Point: ...
    def is_infinity(self) -> bool: ...
    @overload
    def to_bytes(self, compressed: bool = True) -> bytes: ...
    @overload
    def to_bytes(self, compressed: bool = True, *, out: _Into) -> _Into:
        """SEC 1. ValueError for infinity."""
    @overload
    def xonly(self) -> bytes: ...
    @overload
    def xonly(self, out: _Into) -> _Into: ...

def to_der(signature: ReadableBuffer) -> bytes: ...
def from_der(der: ReadableBuffer) -> bytes:
    """64 bytes r‖s from strict DER, or ValueError."""

def normalize_s(signature: ReadableBuffer) -> bytes:
    """The same signature with low S. Given 65 bytes, it adjusts the recovery id too."""

def inverse_all(elements: Sequence[_Number]) -> list[_Number]:
    """Invert a list or tuple with one inversion. Zeros stay zero. Not in the `small` profile."""

def randomize(seed: ReadableBuffer | None = None) -> None:
    """Blind k·G anew with 32 secret bytes, or with the chip's true randomness (OSError if it has none)."""

@overload
def random_bytes(size: int) -> bytes: ...
@overload
def random_bytes(size: int, out: _Into) -> _Into:
    """Up to 1024 bytes from a true source, or OSError."""

def declassify(buffer: _Public) -> _Public:
    """Declare that bytes computed from secrets are public from here on. It changes nothing; the audit watches."""

def cycles() -> int:
    """The core's cycle counter modulo 2**30; the model's count when emulated."""

def _repeat(kernel: int, count: int, *operands: object) -> tuple[int, Any]: ...
def _stack_use(function: object, *arguments: object) -> int | None: ...
def info() -> dict[str, Any]:
    """What this build is and what it runs on."""

# What the protocol modules are built on. None of it is in the `small` profile.

class _Terms:
    def __init__(self, capacity: int) -> None: ...
    def add(self, scalar: Scalar, point: Point | PublicKey) -> bool: ...
    def sum_var(self, g: Scalar | None = None) -> Point: ...
    def add_signature_var(
        self, public_key: PublicKey | ReadableBuffer, signature: ReadableBuffer, message: ReadableBuffer
    ) -> bool: ...
    def verify_var(self) -> bool: ...

def _terms_within(memory: int) -> int: ...
def _hash_to_key(
    tag: bytes, secret: PrivateKey | None, mask: ReadableBuffer | None, *parts: ReadableBuffer
) -> PrivateKey: ...
def _sum_of_products(*factors: Scalar | PrivateKey) -> Scalar: ...
def _sign_with_nonce(key: PrivateKey, digest: ReadableBuffer, nonce: PrivateKey) -> bytes: ...
def _ellswift_decode_var(encoding: ReadableBuffer) -> PublicKey: ...
def _ellswift_solve_var(public_key: PublicKey, u: bytes, branch: int, match_y: bool = False) -> bytes | None: ...
def _parse_commitment_var(commitment: ReadableBuffer) -> PublicKey | None: ...
def _add_keys_var(*keys: PublicKey | None) -> PublicKey | None: ...
def _find_sums_var(
    point: PublicKey, wanted: Container[bytes] | None, *points: PublicKey
) -> list[tuple[bytes, PublicKey]]: ...
def _embit_load(pubkey: ReadableBuffer) -> PublicKey: ...
def _embit_dump(key: PublicKey | Point, pubkey: WriteableBuffer | None = None) -> bytes: ...
def _embit_flip(sig: ReadableBuffer, size: int) -> bytes: ...
def _embit_sign_schnorr(key: PrivateKey, msg: ReadableBuffer) -> bytes: ...
