"""Hashes, ciphers and the encodings of secrets, in C. Use them through `microsecp.hashes` and the protocol modules.

Time depends only on lengths. A function with `out=` writes its result into that buffer, which must have exactly the
result's size, and returns it; that keeps a secret out of immutable `bytes`, which cannot be wiped.
"""

from collections.abc import Sequence
from typing import Any, Literal, Self, TypeVar, overload

from _microsecp import _Secret
from _typeshed import ReadableBuffer as _Buffer
from _typeshed import WriteableBuffer

_Out = TypeVar("_Out", bound=WriteableBuffer)

class Hash(_Secret):
    """A running hash, or with `key` a running HMAC."""

    def __init__(self, algorithm: str, key: _Buffer | None = None) -> None:
        """`algorithm` is "sha256", "sha512", "ripemd160" or "keccak256"."""
    def update(self, *parts: _Buffer) -> Self: ...
    @overload
    def digest(self, *parts: _Buffer) -> bytes:
        """The hash of everything so far and then `parts`. The object is unchanged, so it serves as a midstate."""
    @overload
    def digest(self, *parts: _Buffer, out: _Out) -> _Out: ...
    def copy(self) -> Hash: ...

class Pbkdf2(_Secret):
    """`hashes.pbkdf2` in steps of at most 64 iterations, for a program that draws a progress bar or yields."""

    def __init__(
        self,
        algorithm: str,
        password: _Buffer,
        salt: _Buffer,
        iterations: int,
        size: int,
        out: WriteableBuffer | None = None,
    ) -> None: ...
    @overload
    def step(self) -> bytes | None:
        """None until the work is done, and then the key."""
    @overload
    def step(self, out: _Out) -> _Out | None: ...

@overload
def sha256(*parts: _Buffer) -> bytes:
    """The hash of the parts, joined."""

@overload
def sha256(*parts: _Buffer, out: _Out) -> _Out: ...
@overload
def sha512(*parts: _Buffer) -> bytes: ...
@overload
def sha512(*parts: _Buffer, out: _Out) -> _Out: ...
@overload
def ripemd160(*parts: _Buffer) -> bytes: ...
@overload
def ripemd160(*parts: _Buffer, out: _Out) -> _Out: ...
@overload
def keccak256(*parts: _Buffer) -> bytes:
    """Ethereum's hash, which pads differently from SHA3-256."""

@overload
def keccak256(*parts: _Buffer, out: _Out) -> _Out: ...
@overload
def hash160(*parts: _Buffer) -> bytes:
    """RIPEMD-160 of SHA-256."""

@overload
def hash160(*parts: _Buffer, out: _Out) -> _Out: ...
@overload
def tagged_hash(tag: str | _Buffer, /, *parts: _Buffer) -> bytes:
    """BIP340's tagged hash. For many hashes under one tag, `tagged` saves two blocks each."""

@overload
def tagged_hash(tag: str | _Buffer, /, *parts: _Buffer, out: _Out) -> _Out: ...
def tagged(tag: str | _Buffer) -> Hash:
    """The midstate of a tagged hash: `tagged(tag).digest(*parts)` is `tagged_hash(tag, *parts)`."""

@overload
def hmac(algorithm: str, key: _Buffer, /, *parts: _Buffer) -> bytes: ...
@overload
def hmac(algorithm: str, key: _Buffer, /, *parts: _Buffer, out: _Out) -> _Out: ...
@overload
def hkdf_expand(algorithm: str, key: _Buffer, info: _Buffer, size: int) -> bytes:
    """RFC 5869's second step, for at most 255 digests. The first step is `hmac(algorithm, salt, material)`."""

@overload
def hkdf_expand(algorithm: str, key: _Buffer, info: _Buffer, size: int, *, out: _Out) -> _Out: ...
@overload
def hkdf(algorithm: str, material: _Buffer, salt: _Buffer, info: _Buffer, size: int) -> bytes: ...
@overload
def hkdf(algorithm: str, material: _Buffer, salt: _Buffer, info: _Buffer, size: int, *, out: _Out) -> _Out: ...
@overload
def chacha20(key: _Buffer, nonce: _Buffer, data: _Buffer, counter: int = 0) -> bytes:
    """RFC 8439's cipher: a 32-byte key and a 12-byte nonce. `out` may be `data` itself."""

@overload
def chacha20(key: _Buffer, nonce: _Buffer, data: _Buffer, counter: int = 0, *, out: _Out) -> _Out: ...
@overload
def poly1305(key: _Buffer, /, *parts: _Buffer) -> bytes:
    """The 16-byte tag. A 32-byte key serves for one message only."""

@overload
def poly1305(key: _Buffer, /, *parts: _Buffer, out: _Out) -> _Out: ...
@overload
def aead_encrypt(key: _Buffer, nonce: _Buffer, plaintext: _Buffer, associated: _Buffer = b"") -> bytes:
    """ChaCha20-Poly1305: the ciphertext, then the 16-byte tag. `out` may start where `plaintext` does."""

@overload
def aead_encrypt(key: _Buffer, nonce: _Buffer, plaintext: _Buffer, associated: _Buffer = b"", *, out: _Out) -> _Out: ...
@overload
def aead_decrypt(key: _Buffer, nonce: _Buffer, sealed: _Buffer, associated: _Buffer = b"") -> bytes:
    """The plaintext. Raises ValueError, with nothing written, if the tag is wrong."""

@overload
def aead_decrypt(key: _Buffer, nonce: _Buffer, sealed: _Buffer, associated: _Buffer = b"", *, out: _Out) -> _Out: ...
def equal(a: _Buffer, b: _Buffer) -> bool:
    """Compares without stopping at the first difference."""

def wipe(*buffers: WriteableBuffer) -> None: ...
@overload
def bech32_encode(prefix: str, data: _Buffer, variant: int, version: int | None = None, limit: int = 90) -> str:
    """The text for `data`, after a 5-bit `version` if there is one. `limit` is on its length, and at most 1,023."""

@overload
def bech32_encode(
    prefix: str, data: _Buffer, variant: int, version: int | None = None, limit: int = 90, *, wipeable: Literal[True]
) -> bytearray: ...
@overload
def bech32_encode(
    prefix: str, data: _Buffer, variant: int, version: int | None, limit: int, wipeable: bool
) -> str | bytearray: ...
def bech32_decode(
    text: str | _Buffer, versioned: bool = False, limit: int = 90
) -> tuple[str, bytearray, int, int | None]:
    """The prefix in lower case, the data, the variant and the version.

    White space around the text is ignored. Anything else that BIP173 or BIP350 forbids raises ValueError.
    """

@overload
def base58_encode(data: _Buffer) -> str:
    """Base58Check, for at most 96 bytes."""

@overload
def base58_encode(data: _Buffer, wipeable: bool) -> str | bytearray: ...
def base58_decode(text: str | _Buffer) -> bytearray: ...
def ethereum_address(key: _Buffer) -> str:
    """The address of a public key's 65 bytes, as EIP-55 writes it."""

def phrase_from_entropy(words: bytes, entropy: _Buffer, wipeable: bool = False) -> str | bytearray: ...
def phrase_to_entropy(words: bytes, phrase: str | _Buffer) -> bytearray: ...
def phrase_clean(words: bytes, phrase: str | _Buffer) -> bytearray:
    """A valid phrase in small letters with single spaces."""

def phrase_salt(passphrase: str | _Buffer, normalized: bool) -> bytearray: ...
def bip32_path(path: str, depth: int) -> bytes:
    """Four big-endian bytes for each step. `depth` is that of the node that the path starts from."""

def bip32_step(
    tweak: bytearray, next_chain_code: bytearray, chain_code: _Buffer, key: _Buffer, path: bytes, at: int
) -> None:
    """Writes the HMAC for the step at `path[at]`, perhaps over its inputs. `key` is 32 private or 33 public bytes."""

def bip32_master(secret: bytearray, chain_code: bytearray, seed: _Buffer) -> None:
    """Writes the master's secret and chain code."""

def bip32_encode(
    version: bytes, depth: int, index: bytes, parent: bytes, chain_code: _Buffer, key: _Buffer, wipeable: bool
) -> Any:
    """An extended key, as a str or a bytearray. `parent` is a fingerprint, or the public key to take it from."""

def bip32_decode(key: bytearray, chain_code: bytearray, text: str | _Buffer) -> tuple[bytes, int, bytes, bytes, int]:
    """Writes the chain code and the key after its first byte. Gives version, depth, index, parent and that byte."""

# What `nostr` and `bip324` are built on.

class _PacketCipher:
    def __init__(self, keys: _Buffer) -> None: ...
    def seal(self, contents: _Buffer, aad: _Buffer, ignore: bool) -> bytes | None: ...
    def open(self, packet: _Buffer, aad: _Buffer) -> bytes | Literal[False] | None: ...
    def resume(self, packet: _Buffer) -> bytes | Literal[False] | None: ...
    def body_size(self, length: _Buffer) -> int: ...
    def wipe(self) -> None: ...

def _event_id(pubkey: str, created_at: int, kind: int, tags: Sequence[Sequence[str]], content: str) -> bytes: ...
def _nip44_seal(key: _Buffer, nonce: _Buffer, text: str | _Buffer) -> str: ...
@overload
def _nip44_open(key: _Buffer, payload: str | _Buffer, wipeable: Literal[True]) -> bytearray: ...
@overload
def _nip44_open(key: _Buffer, payload: str | _Buffer, wipeable: Literal[False]) -> str | bytes: ...
def _hex_var(data: _Buffer) -> str: ...
