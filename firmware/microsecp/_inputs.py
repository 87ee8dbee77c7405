"""What the self-test and the benchmark share."""

import _microsecp

if False:  # for the type checker only
    from typing import Any

P = (1 << 256) - (1 << 32) - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141

# The kernels of _microsecp._repeat, in the order of usermod/binding/measure.c.
KERNELS = (
    "add", "mul", "sqr", "mul_var", "sqr_var", "mul_portable", "sqr_portable", "inv",
    "point_add", "point_double", "point_mul", "double_mul",
    "pubkey_create", "ecdsa_sign", "schnorr_sign", "ecdh", "ecdsa_verify", "schnorr_verify", "ecdsa_recover",
)  # fmt: skip

UNKNOWN = "no case is named %r"

LAYOUTS = [layout for layout in ("10x26", "4x64") if hasattr(_microsecp, "Field" + layout)]


def ring(name: str) -> "tuple[Any, int]":
    """The class and the modulus behind a name like "scalar", "field_mul" or "field/4x64"."""
    if name.startswith("scalar"):
        return _microsecp.Scalar, N
    layout = name.split("/")[1] if "/" in name else _microsecp.info()["layout"]
    # A 64-bit host's curve runs on a layout that has no class.
    return getattr(_microsecp, "Field" + (layout if layout in LAYOUTS else LAYOUTS[-1])), P


def encode(value: int) -> bytes:
    return value.to_bytes(32, "big")


def sample(seed: int) -> int:
    """A number below n that looks random and depends only on the seed. Never for keys."""
    for _ in range(3):
        seed = (seed + P // 7) ** 2 % N
    return seed


def plain(value: "Any") -> "Any":
    """The bytes of an element, key or point, to compare and to show. Anything else is left as it is."""
    if isinstance(value, _microsecp.Point) and value.is_infinity():
        return b""
    return value if isinstance(value, int) or not hasattr(value, "to_bytes") else value.to_bytes()


def show(value: "Any") -> str:
    value = plain(value)
    if isinstance(value, (bytes, bytearray)):
        return "".join(["%02x" % byte for byte in value])
    return "0x%x" % value if type(value) is int else repr(value)


def mismatch(name: str, arguments: "Any", got: "Any", expected: "Any") -> str:
    return "%s(%s): got %s, want %s" % (name, ", ".join([show(a) for a in arguments]), show(got), show(expected))


def protocol_runner() -> "Any":
    """The module that runs the protocols' cases, or None in a `small` image, which has no protocols."""
    try:
        from microsecp import _protocols
    except ImportError:
        if _microsecp.info()["profile"] != "small":
            raise
        return None
    return _protocols
