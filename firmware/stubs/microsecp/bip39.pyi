"""Recovery phrases in English (BIP39).

A phrase may be a str or a buffer, in either case, with any ASCII white space, up to 1,024 bytes. A ValueError says what
is wrong with it, and names a word only by its number.
"""

from typing import Literal, overload

from _typeshed import ReadableBuffer

@overload
def generate(words: int = 12) -> str:
    """A new phrase from a true source of randomness, or OSError. `wipeable` gives it in a bytearray."""

@overload
def generate(words: int = 12, *, wipeable: Literal[True]) -> bytearray: ...
@overload
def from_entropy(entropy: ReadableBuffer) -> str:
    """The phrase for 16, 20, 24, 28 or 32 bytes."""

@overload
def from_entropy(entropy: ReadableBuffer, wipeable: Literal[True]) -> bytearray: ...
def to_entropy(phrase: str | ReadableBuffer) -> bytearray: ...
def is_valid(phrase: str | ReadableBuffer) -> bool: ...
def seed(phrase: str | ReadableBuffer, passphrase: str | ReadableBuffer = "", *, normalized: bool = False) -> bytearray:
    """The 64-byte seed of a valid phrase. Every character of the passphrase counts, spaces and capitals too.

    A passphrase outside ASCII is a ValueError, unless `normalized` vouches that it is already in Unicode's NFKD form.
    """

def complete_var(start: str, limit: int = 8) -> list[str]:
    """The first words of the list that start so, for a keypad. Not constant-time, and nothing is wiped."""
