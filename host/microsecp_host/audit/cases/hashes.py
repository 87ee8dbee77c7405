"""Hashes, key derivation and the cipher. Results go to a buffer, so that the audit can search for them too."""

from microsecp_host.audit.case import Case


def into_buffer(name: str, call: str, size: int, setup: str = "pass", cleanup: str = "") -> Case:
    start = f"from microsecp import hashes; nonce = b'twelve bytes'; out = bytearray({size})"
    return Case(name, setup=f"{start}; {setup}", run=call, cleanup=cleanup, secrets=("out",))


SEAL = "sealed = declassify(hashes.aead_encrypt(secret, nonce, secret, nonce))"

CASES = [
    *(
        into_buffer(name, f"hashes.{name}(secret, nonce, secret, secret, secret, out=out)", size)
        for name, size in (("sha256", 32), ("sha512", 64), ("hash160", 20), ("keccak256", 32))
    ),
    into_buffer("tagged_hash", "hashes.tagged_hash('tag', secret, out=out)", 32),
    into_buffer("hmac_sha512", "hashes.hmac('sha512', secret, secret, out=out)", 64),
    into_buffer(
        "hash_update",
        "h.update(secret, secret, secret, secret)",
        64,
        "h = hashes.Hash('sha512', secret)",
        "h.digest(out=out); h.wipe()",
    ),
    into_buffer("hash_digest", "h.digest(secret, out=out)", 64, "h = hashes.Hash('sha512', secret)", "h.wipe()"),
    into_buffer("hkdf", "hashes.hkdf('sha512', secret, nonce, nonce, 80, out)", 80),
    into_buffer("pbkdf2", "hashes.pbkdf2('sha512', secret, secret, 3, 64, out)", 64),
    into_buffer("chacha20", "hashes.chacha20(secret, nonce, secret, 1, out)", 32),
    into_buffer("poly1305", "hashes.poly1305(secret, secret, nonce, out=out)", 16),
    into_buffer("aead_encrypt", "hashes.aead_encrypt(secret, nonce, secret, nonce, out)", 48),
    into_buffer("aead_decrypt", "hashes.aead_decrypt(secret, nonce, sealed, nonce, out)", 32, SEAL),
    Case("equal", setup="from microsecp import hashes; zeros = bytes(32)", run="hashes.equal(secret, zeros)"),
]
