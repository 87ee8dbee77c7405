"""MuSig2 (BIP327): several signers, one BIP340 key and signature. Keys derive by BIP328."""

from builtins import isinstance, len  # noqa: UP029 (MicroPython finds a global much sooner than a built-in)
from struct import pack

from _microsecp import (
    Point,
    PrivateKey,
    PublicKey,
    Scalar,
    _add_keys_var,
    _hash_to_key,
    _parse_pair_var,
    _Terms,
    random_bytes,
)
from _microsecp_hashes import equal, tagged, tagged_hash, wipe

from ._shared import MINUS_ONE, ONE, ZEROS, Wiping, add_key_var, as_bytes, limited, require, respond, scalar_or_none
from .batch import multiply_sum_var

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ._shared import Buffer
    from .bip32 import Node

MAX_SIGNERS = 1000

_INFINITY = bytes(33)
_CHAIN_CODE = bytes.fromhex("868087ca02a6f974c4598924c36b57762d32cb45717167e300622c7167e38965")
_AUX = tagged("MuSig/aux")


class InvalidContribution(ValueError):
    """Someone sent bad data."""

    # The position of the signer to blame, or None for whoever aggregated the nonces.
    signer: int | None
    # "public_key", "public_nonce", "aggregate_nonce", "other_nonces" or "partial_signature"
    contribution: str


def _blame(signer: int | None, contribution: str) -> InvalidContribution:
    error = InvalidContribution(contribution + ("" if signer is None else " of signer %d" % signer) + " is invalid")
    error.signer, error.contribution = signer, contribution
    return error


def _received(data: Buffer, size: int, signer: int | None, contribution: str) -> bytes:
    data = as_bytes(data, contribution)
    if len(data) != size:
        raise _blame(signer, contribution)
    return data


def _parse_point(data: bytes, signer: int | None, contribution: str) -> PublicKey:
    try:
        return PublicKey(data)
    except ValueError:
        raise _blame(signer, contribution)


def _parse_nonce(data: Buffer, signer: int | None, contribution: str) -> tuple[PublicKey, PublicKey]:
    points = _parse_pair_var(data)
    if points is None:
        raise _blame(signer, contribution)
    return points


def _key_bytes(key: PublicKey | Buffer, signer: int | None = None) -> bytes:
    return key.to_bytes() if isinstance(key, PublicKey) else _received(key, 33, signer, "public_key")


def sort_keys(public_keys: Iterable[PublicKey | Buffer]) -> list[bytes]:
    """The compressed keys in BIP327's order, for signers that have agreed on no other."""
    keys = [_key_bytes(key, i) for i, key in enumerate(limited(public_keys, MAX_SIGNERS, "public_keys"))]
    # MicroPython's sort recurses deeply on some orders, which a peer could choose; this inserts by bisection.
    result: list[bytes] = []
    for key in keys:
        low, high = 0, len(result)
        while low < high:
            middle = (low + high) // 2
            if result[middle] < key:
                low = middle + 1
            else:
                high = middle
        result.insert(low, key)
    return result


class AggregateKey:
    """The joint key of a list of signers, whose order matters. Tweaking it gives a new object."""

    def __init__(self, public_keys: Iterable[PublicKey | Buffer]) -> None:
        given = list(limited(public_keys, MAX_SIGNERS, "public_keys"))
        if not given:
            raise ValueError("public_keys is empty")
        self._keys = [_key_bytes(key, i) for i, key in enumerate(given)]
        self._second = None
        listing = tagged("KeyAgg list")
        for key in self._keys:
            listing.update(key)
            if self._second is None and key != self._keys[0]:
                self._second = key
        self._coefficients = tagged("KeyAgg coefficient").update(listing.digest())
        terms = [
            (self._coefficient(data), key if isinstance(key, PublicKey) else _parse_point(data, i, "public_key"))
            for i, (key, data) in enumerate(zip(given, self._keys))
        ]
        total = multiply_sum_var(terms)
        if total.is_infinity():
            raise ValueError("public_keys cancel out")
        self._point = PublicKey(total)
        # The point is ±(the untweaked key) + offset·G.
        self._negated = False
        self._offset: Scalar | None = None

    def _coefficient(self, key: bytes) -> Scalar:
        return ONE if key == self._second else Scalar(self._coefficients.digest(key))

    def public_key(self) -> PublicKey:
        """What the final signature verifies against."""
        return self._point

    def tweak(self, tweak: Buffer, xonly: bool = False) -> "AggregateKey":
        """This key plus tweak·G. With `xonly`, as in taproot, the key is first given an even y."""
        amount = scalar_or_none(as_bytes(tweak, "tweak", 32))
        if amount is None:
            raise ValueError("tweak must be below the group order")
        flip = bool(xonly) and not self._point.has_even_y()
        result: AggregateKey = object.__new__(AggregateKey)
        result._keys, result._second, result._coefficients = self._keys, self._second, self._coefficients
        result._point = self._point.tweak_xonly(amount) if flip else self._point.tweak_add(amount)
        result._negated = self._negated != flip
        result._offset = amount if self._offset is None else amount + self._offset.negate_if(flip)
        return result

    def taproot(self, merkle_root: bytes | None = None) -> "AggregateKey":
        """The taproot output key that has this internal key (BIP341)."""
        from .taproot import tweak

        return self.tweak(tweak(self._point, merkle_root), True)

    def node(self, network: str = "main") -> Node:
        """BIP328's root node, for `xpub()` and for deriving addresses."""
        from .bip32 import Node

        if self._offset is not None:
            raise ValueError("BIP328 starts from a key that is not tweaked or derived")
        return Node(self._point, _CHAIN_CODE, network)

    def derive(self, path: str) -> "AggregateKey":
        """The key that `node().derive(path)` has, ready for signing. No step may be hardened."""
        from .bip32 import parse_path, tweak

        key, chain_code = self, bytes(self.node().chain_code)
        for index in parse_path(path):
            step, chain_code = tweak(key._point, chain_code, index)
            key = key.tweak(step)
        return key


class SecretNonce(Wiping):
    """One signer's nonce for one signature, from `generate_nonce`. It cannot be read, saved or used twice."""

    def __init__(self, first: PrivateKey, second: PrivateKey, owner: bytes) -> None:
        self.public = first.public_key().to_bytes() + second.public_key().to_bytes()
        self._owner = owner
        # Taking from a list is atomic, and a copy of this object would share the list.
        self._unused = [(first, second)]

    def _take(self) -> tuple[PrivateKey, PrivateKey]:
        try:
            return self._unused.pop()
        except IndexError:
            raise ValueError("nonce is already used or wiped")

    def wipe(self) -> None:
        """Give the nonce up, as when a session is abandoned."""
        while self._unused:
            first, second = self._unused.pop()
            first.wipe()
            second.wipe()

    def __repr__(self) -> str:
        return "<SecretNonce>" if self._unused else "<SecretNonce used>"


def _derive_nonce(tag: bytes, key: PrivateKey | None, mask: Buffer | None, context: bytes, owner: bytes) -> SecretNonce:
    first = _hash_to_key(tag, key, mask, context, b"\0")
    second = None
    try:
        second = _hash_to_key(tag, key, mask, context, b"\1")
        return SecretNonce(first, second, owner)
    except BaseException:
        first.wipe()
        if second is not None:
            second.wipe()
        raise


def generate_nonce(
    key: PrivateKey | PublicKey,
    aggregate_key: AggregateKey | Buffer | None = None,
    message: Buffer | None = None,
    extra: Buffer = b"",
    entropy: bytearray | None = None,
) -> SecretNonce:
    """Round one: send the result's `public` to the others. Give whatever is known already; it guards the nonce.

    On a chip with no true source, `entropy` is 32 secret random bytes that never repeat. The call clears them.
    """
    if isinstance(key, PrivateKey):
        secret, owner = key, key.public_key().to_bytes()
    else:
        require(key, PublicKey, "key")
        secret, owner = None, key.to_bytes()
    if isinstance(aggregate_key, AggregateKey):
        joint = aggregate_key._point.xonly()
    else:
        joint = b"" if aggregate_key is None else as_bytes(aggregate_key, "aggregate_key", 32)
    body = b"" if message is None else as_bytes(message, "message")
    body_size = b"\0" if message is None else pack(">BQ", 1, len(body))
    extra = as_bytes(extra, "extra")
    context = b"".join(
        (b"\x21", owner, b"\x20" if joint else b"\0", joint, body_size, body, pack(">I", len(extra)), extra)
    )
    if entropy is None:
        entropy = random_bytes(32, bytearray(32))
    require(entropy, bytearray, "entropy")
    try:
        if len(entropy) != 32 or equal(entropy, ZEROS):
            raise ValueError("entropy must be 32 fresh random bytes; each call clears them")
        if secret is not None:
            _AUX.digest(entropy, out=entropy)
        return _derive_nonce(b"MuSig/nonce", secret, entropy, context, owner)
    finally:
        wipe(entropy)


def _encode_nonce(first: PublicKey | None, second: PublicKey | None) -> bytes:
    return (first.to_bytes() if first else _INFINITY) + (second.to_bytes() if second else _INFINITY)


def aggregate_nonces(public_nonces: Iterable[Buffer]) -> bytes:
    """The 66-byte sum of the signers' public nonces. Anyone may compute it."""
    firsts: list[PublicKey | None] = []
    seconds: list[PublicKey | None] = []
    for i, nonce in enumerate(limited(public_nonces, MAX_SIGNERS, "public_nonces")):
        first, second = _parse_nonce(nonce, i, "public_nonce")
        add_key_var(firsts, first)
        add_key_var(seconds, second)
    if not firsts:
        raise ValueError("public_nonces is empty")
    return _encode_nonce(_add_keys_var(*firsts), _add_keys_var(*seconds))


class Session:
    """Round two: the signing of one message under one aggregate key and nonce. It holds no secret."""

    def __init__(self, aggregate_key: AggregateKey, aggregate_nonce: Buffer, message: Buffer) -> None:
        require(aggregate_key, AggregateKey, "aggregate_key")
        nonce = _received(aggregate_nonce, 66, None, "aggregate_nonce")
        message = as_bytes(message, "message")
        key = aggregate_key.public_key()
        self._key = aggregate_key
        self._weight = Scalar(tagged_hash("MuSig/noncecoef", nonce, key.xonly(), message))
        total = Point.infinity()
        if nonce[33:] != _INFINITY:
            total = Point.double_mul_var(None, _parse_point(nonce[33:], None, "aggregate_nonce"), self._weight)
        if nonce[:33] != _INFINITY:
            total += _parse_point(nonce[:33], None, "aggregate_nonce")
        self._nonce = PublicKey(Point.generator() if total.is_infinity() else total)
        challenge = Scalar(tagged_hash("BIP0340/challenge", self._nonce.xonly(), key.xonly(), message))
        # BIP340 takes both points with an even y, so the signs are folded into the factors.
        self._challenge = challenge.negate_if(not key.has_even_y())
        self._nonce_sign = ONE if self._nonce.has_even_y() else MINUS_ONE
        self._weight *= self._nonce_sign

    def _key_factor(self, key: bytes) -> Scalar:
        return (self._challenge * self._key._coefficient(key)).negate_if(self._key._negated)

    def _holds(self, response: Scalar, first: PublicKey, second: PublicKey, factor: Scalar, key: PublicKey) -> bool:
        terms = _Terms(2)
        terms.add(self._weight, second)
        terms.add(factor, key)
        return terms.sum_var(-response) == Point(first.negate() if self._nonce_sign is ONE else first)

    def sign(self, key: PrivateKey, nonce: SecretNonce) -> bytes:
        """This signer's 32-byte partial signature. The nonce is used up, even if this raises."""
        require(nonce, SecretNonce, "nonce")
        first, second = nonce._take()
        with first, second:
            require(key, PrivateKey, "key")
            public = key.public_key()
            if public.to_bytes() != nonce._owner:
                raise ValueError("nonce was generated for another key")
            if nonce._owner not in self._key._keys:
                raise ValueError("key is not one of the signers")
            factor = self._key_factor(nonce._owner)
            partial = respond(self._nonce_sign, first, self._weight, second, factor, key)
            if not self._holds(Scalar(partial), first.public_key(), second.public_key(), factor, public):
                raise RuntimeError("the partial signature failed its own check")
        return partial

    def verify(self, partial_signature: Buffer, public_nonce: Buffer, public_key: PublicKey | Buffer) -> bool:
        """Whether one signer did its part. This finds the culprit when `aggregate` fails."""
        response = scalar_or_none(as_bytes(partial_signature, "partial_signature", 32))
        data = _key_bytes(public_key)
        if data not in self._key._keys:
            raise ValueError("public_key is not one of the signers")
        first, second = _parse_nonce(public_nonce, self._key._keys.index(data), "public_nonce")
        key = public_key if isinstance(public_key, PublicKey) else PublicKey(data)
        return response is not None and self._holds(response, first, second, self._key_factor(data), key)

    def aggregate(self, partial_signatures: Iterable[Buffer]) -> bytes:
        """The 64-byte BIP340 signature. ValueError if the parts do not add up to a valid one."""
        offset = self._key._offset
        total = Scalar(0) if offset is None else self._challenge * offset
        for i, partial in enumerate(limited(partial_signatures, MAX_SIGNERS, "partial_signatures")):
            response = scalar_or_none(_received(partial, 32, i, "partial_signature"))
            if response is None:
                raise _blame(i, "partial_signature")
            total += response
        nonce = Point.double_mul_var(total, self._key.public_key(), -self._challenge)
        if nonce != Point(self._nonce if self._nonce_sign is ONE else self._nonce.negate()):
            raise ValueError("partial_signatures give no valid signature: one is wrong or missing")
        return self._nonce.xonly() + total.to_bytes()


def sign_deterministic(
    key: PrivateKey, aggregate_key: AggregateKey, other_nonces: Buffer, message: Buffer, aux: Buffer | None = None
) -> tuple[bytes, bytes]:
    """Both rounds at once, for the last signer: its public nonce and partial signature, with no state or randomness.

    `other_nonces` is the aggregate of all the other signers' public nonces. `aux` is 32 optional random bytes.
    """
    require(key, PrivateKey, "key")
    require(aggregate_key, AggregateKey, "aggregate_key")
    other_nonces = as_bytes(other_nonces, "other_nonces")
    others = _parse_nonce(other_nonces, None, "other_nonces")
    message = as_bytes(message, "message")
    mask = None if aux is None else _AUX.digest(as_bytes(aux, "aux", 32))
    context = other_nonces + aggregate_key.public_key().xonly() + pack(">Q", len(message)) + message
    owner = key.public_key().to_bytes()
    with _derive_nonce(b"MuSig/deterministic/nonce", key, mask, context, owner) as nonce:
        first, second = nonce._unused[0]
        total = _encode_nonce(
            _add_keys_var(others[0], first.public_key()), _add_keys_var(others[1], second.public_key())
        )
        return nonce.public, Session(aggregate_key, total, message).sign(key, nonce)
