"""Hashes, ciphers and the encodings of secrets, in C. Use them through `microsecp.hashes` and the protocol modules.

Time depends only on lengths. A function with `out=` writes its result into that buffer, which must have exactly the
result's size, and returns it; that keeps a secret out of immutable `bytes`, which cannot be wiped.
"""

from collections.abc import Sequence
from typing import Any, Literal, Self, TypeVar, overload

from _microsecp import PrivateKey, PublicKey, _Secret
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

class _Digest:
    """What `hashlib` gives. It takes a str too, as UTF-8."""

    @property
    def name(self) -> str: ...
    @property
    def digest_size(self) -> int: ...
    @property
    def block_size(self) -> int: ...
    def __init__(self, data: _Buffer | str = b"") -> None: ...
    def update(self, data: _Buffer | str) -> None: ...
    def digest(self) -> bytes: ...
    def hexdigest(self) -> str: ...
    def copy(self) -> Self: ...

class Sha256(_Digest): ...
class Sha512(_Digest): ...
class Ripemd160(_Digest): ...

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

def base58_encode(data: _Buffer) -> str:
    """Base58Check, for at most 96 bytes."""

def base58_decode(text: str | _Buffer) -> bytearray: ...
def phrase_from_entropy(words: bytes, entropy: _Buffer, wipeable: bool = False) -> str | bytearray: ...
def phrase_to_entropy(words: bytes, phrase: str | _Buffer) -> bytearray: ...
def phrase_clean(words: bytes, phrase: str | _Buffer) -> bytearray:
    """A valid phrase in small letters with single spaces."""

def phrase_salt(passphrase: str | _Buffer, normalized: bool) -> bytearray: ...

# What `address`, `taproot` and `bip32` are built on. Their stubs describe these.

def address_prefixes(network: str) -> tuple[str, int, int]:
    """The segwit prefix, and the version bytes of P2PKH and P2SH."""

def p2pkh(key: PublicKey, network: str = "main", compressed: bool = True) -> str: ...
def p2sh_p2wpkh(key: PublicKey, network: str = "main") -> str: ...
def p2wpkh(key: PublicKey, network: str = "main") -> str: ...
def ethereum(key: PublicKey) -> str: ...
def taproot_tweak(key: PublicKey, merkle_root: bytes | None = None) -> bytes: ...
def taproot_climb(leaf: bytes, path: Sequence[bytes]) -> tuple[bytes, bytes]:
    """The root above a leaf, and the path's hashes joined."""

def leaf_hash(script: bytes, version: int = 0xC0) -> bytes: ...
def branch_hash(left: bytes, right: bytes) -> bytes: ...
def bip32_from_seed(seed: _Buffer, network: str = "main") -> Node: ...
def bip32_parse(text: str | _Buffer) -> Node: ...
def bip32_parse_path(path: str) -> list[int]: ...
def bip32_tweak(public_key: PublicKey, chain_code: _Buffer, index: int) -> tuple[bytes, bytes]: ...

class Node:
    """An extended key, private or public. It owns its private key: wiping the node wipes that key."""

    network: str
    chain_code: bytearray

    def __init__(self, key: PrivateKey | PublicKey, chain_code: _Buffer, network: str = "main") -> None:
        """A master node."""
    def derive(self, path: str | list[int] | tuple[int, ...]) -> Node:
        """A new node, and no key in between is left in memory. Only a master node takes a path that starts at "m"."""
    def child(self, index: int) -> Node:
        """One step. Add HARDENED to the index for a hardened one."""
    def public(self) -> Node:
        """The same node without its private key."""
    def is_private(self) -> bool: ...
    def private_key(self) -> PrivateKey:
        """The node's own key, not a copy. ValueError for a public node."""
    def public_key(self) -> PublicKey: ...
    def depth(self) -> int: ...
    def index(self) -> int: ...
    def fingerprint(self) -> bytes: ...
    def parent_fingerprint(self) -> bytes: ...
    def xpub(self) -> str: ...
    @overload
    def xprv(self) -> str:
        """`wipeable` gives the text in a bytearray."""
    @overload
    def xprv(self, wipeable: Literal[True]) -> bytearray: ...
    def wipe(self) -> None:
        """Clear the private key and the chain code. Any later use raises ValueError."""
    def __enter__(self) -> Self: ...
    def __exit__(self, kind: object, value: object, traceback: object) -> None: ...

# What `nostr` and `bip324` are built on.

class _PacketCiphers(_Secret):
    """The base class of `bip324.Session`. Each direction has a key for lengths, then one for packets."""

    def __init__(self, send_keys: _Buffer, receive_keys: _Buffer) -> None: ...
    def encrypt(self, contents: _Buffer, aad: _Buffer = b"", ignore: bool = False) -> bytes: ...
    def decrypt_length(self, length: _Buffer) -> int: ...
    def decrypt(self, packet: _Buffer, aad: _Buffer = b"") -> bytes | None: ...

def _event_id(event: dict[str, Any]) -> str: ...
def _event_digest(event: dict[str, Any]) -> bytes: ...
def _nip44_seal(key: _Buffer, nonce: _Buffer, text: str | _Buffer) -> str: ...
@overload
def _nip44_open(key: _Buffer, payload: str | _Buffer, wipeable: Literal[True]) -> bytearray: ...
@overload
def _nip44_open(key: _Buffer, payload: str | _Buffer, wipeable: Literal[False]) -> str | bytes: ...
def _hex_var(data: _Buffer) -> str: ...
