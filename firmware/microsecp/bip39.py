"""Recovery phrases in English (BIP39). The words are handled in C, in constant time."""

from _microsecp import random_bytes
from _microsecp_hashes import phrase_clean, phrase_from_entropy, phrase_salt, phrase_to_entropy, wipe

from microsecp._english import WORDS
from microsecp.hashes import pbkdf2

if False:  # for the type checker only
    from typing import Any

    from _typeshed import ReadableBuffer as Buffer


def generate(words: int = 12, wipeable: bool = False) -> "Any":
    if words not in (12, 15, 18, 21, 24):
        raise ValueError("words must be 12, 15, 18, 21 or 24")
    entropy = bytearray(words // 3 * 4)
    try:
        return from_entropy(random_bytes(len(entropy), entropy), wipeable)
    finally:
        wipe(entropy)


def from_entropy(entropy: "Buffer", wipeable: bool = False) -> "Any":
    return phrase_from_entropy(WORDS, entropy, wipeable)


def to_entropy(phrase: "str | Buffer") -> bytearray:
    return phrase_to_entropy(WORDS, phrase)


def is_valid(phrase: "str | Buffer") -> bool:
    try:
        wipe(to_entropy(phrase))
    except ValueError:
        return False
    return True


def seed(phrase: "str | Buffer", passphrase: "str | Buffer" = "", *, normalized: bool = False) -> bytearray:
    result = bytearray(64)
    salt = words = phrase_salt(passphrase, normalized)
    try:
        words = phrase_clean(WORDS, phrase)
        pbkdf2("sha512", words, salt, 2048, 64, result)
    except BaseException:
        wipe(result)
        raise
    finally:
        wipe(words, salt)
    return result


def complete_var(start: str, limit: int = 8) -> "list[str]":
    wanted = start.strip().lower().encode()
    found: list[str] = []
    at = WORDS.find(wanted) if wanted.isalpha() else -1
    while at >= 0 and len(found) < limit:
        if WORDS[at - 1] < 0x61:  # the start of a word; the list also ends in white space
            found.append(WORDS[at : at + 9].split()[0].decode())
        at = WORDS.find(wanted, at + 1)
    return found
