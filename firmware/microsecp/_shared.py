"""Argument checks and proof steps that the protocol modules share."""

from builtins import bytes, int, isinstance, len, type  # noqa: UP029 (MicroPython finds a global much sooner)

from _microsecp import Point, PrivateKey, PublicKey, Scalar, _add_keys_var, _sum_of_products, _Terms, declassify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Self, TypeAlias, TypeVar

    Buffer: TypeAlias = bytes | bytearray | memoryview
    Item = TypeVar("Item")

_SIZED = list, tuple, range
ZEROS = bytes(32)
ONE = Scalar(1)
MINUS_ONE = -ONE
GENERATOR = Point.generator().to_bytes()


class Wiping:
    """Makes a `with` block end in the subclass's `wipe()`."""

    def wipe(self) -> None:
        raise NotImplementedError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, type: object, value: object, traceback: object) -> None:
        self.wipe()


def as_bytes(value: Buffer, name: str, size: int | None = None) -> bytes:
    """Any buffer of public data as `bytes`, which the caller cannot change afterwards."""
    # The rare cases have a function of their own, since a frame with room for them would come from the heap.
    if type(value) is bytes and (size is None or len(value) == size):
        return value
    return _copy_or_refuse(value, name, size)


def _copy_or_refuse(value: Buffer, name: str, size: int | None) -> bytes:
    try:
        if isinstance(value, str):
            raise TypeError
        value = bytes(memoryview(value))
    except TypeError:
        raise TypeError(name + " must be bytes, not " + type(value).__name__)
    if size is not None and len(value) != size:
        raise ValueError("%s must be %d bytes" % (name, size))
    return value


def as_public_key(value: PublicKey | Buffer, name: str) -> PublicKey:
    return value if isinstance(value, PublicKey) else _parse_key(value, name)


def _parse_key(value: Buffer, name: str) -> PublicKey:
    data = as_bytes(value, name)
    try:
        return PublicKey(data)
    except ValueError:
        raise ValueError(name + " is not a valid public key")


def require(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError("%s must be of type %s, not %s" % (name, kind.__name__, type(value).__name__))


def require_int(value: int, most: int, name: str) -> None:
    if type(value) is not int:
        raise TypeError(name + " must be an int")
    if not 0 <= value <= most:
        raise ValueError("%s must be from 0 to %d" % (name, most))


def limited(items: Iterable[Item], limit: int, name: str) -> Iterable[Item]:
    """The same items. Too many are refused at once if they have a length, and otherwise on reaching the limit."""
    if not isinstance(items, _SIZED):
        return _counted(items, limit, name)
    _check_count(len(items), limit, name)
    return items


def _counted(items: Iterable[Item], limit: int, name: str) -> Iterator[Item]:
    for count, item in enumerate(items, 1):
        _check_count(count, limit, name)
        yield item


def _check_count(count: int, limit: int, name: str) -> None:
    if count > limit:
        raise ValueError("%s must have at most %d items" % (name, limit))


def scalar_or_none(data: bytes) -> Scalar | None:
    """None if the value is n or more."""
    try:
        return Scalar(data, True)
    except ValueError:
        return None


def add_key_var(keys: list[PublicKey | None], key: PublicKey | None) -> None:
    """Appends to a list that stays short and keeps its sum, which is `_add_keys_var(*keys)`."""
    keys.append(key)
    if len(keys) == 16:
        keys[:] = [_add_keys_var(*keys)]


def multiply(secret: PrivateKey, base: PublicKey | None) -> PublicKey:
    """secret·base, made public. None stands for G."""
    return secret.public_key() if base is None else base.tweak_mul(secret)


def respond(*factors: Scalar | PrivateKey) -> bytes:
    """a·b + c·d + … + nonce, made public."""
    return declassify(_sum_of_products(*factors).to_bytes())


def nonce_point_var(response: Scalar, base: PublicKey | None, challenge: Scalar, key: PublicKey) -> bytes | None:
    """response·base − challenge·key, compressed: the point that a valid proof committed to. None for infinity."""
    if base is None:
        point = Point.double_mul_var(response, key, -challenge)
    else:
        terms = _Terms(2)
        terms.add(response, base)
        terms.add(-challenge, key)
        point = terms.sum_var()
    return None if point.is_infinity() else point.to_bytes()
