"""secp256k1 in Python integers, for the tables and the contracts."""

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
FOLD = 2**256 - P  # what a carry out of bit 255 is worth
G = (
    0x79BE667EF9DCBBAC55A06295CE870B07029BFCDB2DCE28D959F2815B16F81798,
    0x483ADA7726A3C4655DA4FBFC0E1108A8FD17B448A68554199C47D08FFB10D4B8,
)

Point = tuple[int, int]


def add(a: Point, b: Point) -> Point:
    """Raises ValueError where the sum is infinity, which no table holds."""
    (x1, y1), (x2, y2) = a, b
    slope = 3 * x1 * x1 * pow(2 * y1, -1, P) if a == b else (y2 - y1) * pow(x2 - x1, -1, P)
    x3 = (slope * slope - x1 - x2) % P
    return x3, (slope * (x1 - x3) - y1) % P


def negate(a: Point) -> Point:
    return a[0], P - a[1]


def double(a: Point, times: int = 1) -> Point:
    for _ in range(times):
        a = add(a, a)
    return a
