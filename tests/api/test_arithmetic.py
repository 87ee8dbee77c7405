"""The number types agree with Python's integers, and Point with libsecp256k1."""

import random

import coincurve
import pytest

from support.batch import ALL_TARGETS, N, P, apply, assert_results, to_bytes

pytestmark = pytest.mark.targets(*ALL_TARGETS)

LIMB_BITS = {"Field10x26": 26, "Field4x64": 64}


def number_types(board):
    """Each class that the board has, with its modulus."""
    names = board.eval("dir(__import__('_microsecp'))")
    fields = [(name, P) for name in LIMB_BITS if name in names]
    assert len(fields) == (1 if board.eval("__import__('_microsecp').info()['profile']") == "small" else 2)
    return [*fields, ("Scalar", N)]


def values(rng, modulus, size):
    edges = [0, 1, 2, modulus - 1, modulus, modulus + 1, modulus // 2, modulus // 2 + 1, 2**256 - 1]
    return edges + [rng.getrandbits(rng.choice([31, 128, 256, 256, 256])) for _ in range(size)]


def test_operators(board, target):
    rng = random.Random(1)
    # The smallest MicroPython has no reflected operators.
    with_ints = "-(a * n - n) + n, a.negate_if(n & 1) * n"
    if target != "stm32f103cb":
        with_ints = "n + (n - a * n), n * a.negate_if(n & 1)"
    for name, m in number_types(board):
        function = f"""
            def run(x, y, n):
                a, b = {name}(x), {name}(y)
                assert (a == y) == (y == a) == (a == b) and a != None and a != x
                results = a * a + a - (-b), (a - b) * (a + b), a.half(), b.square()
                results += {with_ints}
                return b"".join([r.to_bytes() for r in results]), a == b, a != a + 0, bool(a), a.is_odd(), a.is_high()
        """
        xs = values(rng, m, 300 if target == "unix" else 12)
        cases = []
        for x in xs:
            y, n = rng.choice([x, *xs[:20]]), rng.choice([0, 3, -3, 2**30, 2**31, -(2**40), 2**300 + 1])
            results = x * x + x + y, x * x - y * y, x * pow(2, -1, m), y * y, 2 * n - x * n, n * x * (-1) ** (n & 1)
            flags = (x - y) % m == 0, False, x % m != 0, x % m % 2 == 1, x % m > m // 2
            cases.append((to_bytes(x), y, n, (to_bytes(*(r % m for r in results)), *flags)))
        assert_results(board, function, cases)


def test_long_chains_stay_in_bounds(board):
    for name, m in number_types(board):
        function = f"""
            def run(x):
                a = b = {name}(x)
                for _ in range(40):
                    a += a
                    b = -b - a
                return (a * b).to_bytes()
        """
        a = b = m - 1
        for _ in range(40):
            a, b = 2 * a, -b - 2 * a
        assert_results(board, function, [(-1, to_bytes(a * b % m))])


def test_inverse_and_square_root(board):
    for name, m in number_types(board):
        xs = values(random.Random(2), m, 8)
        cases = [(x, to_bytes(pow(x, -1, m)) if x % m else "ValueError: self is zero and has no inverse") for x in xs]
        assert_results(board, f"run = lambda x: {name}(x).inverse().to_bytes()", cases)

        function = f"""
            def run(x):
                root = {name}(x).sqrt()
                return None if root is None else root.to_bytes()
        """
        for x, root in zip(xs, apply(board, function, [(x,) for x in xs]), strict=True):
            if pow(x, m // 2, m) == m - 1:
                assert root is None
            else:
                assert int.from_bytes(root, "big") ** 2 % m == x % m


def test_strict_parsing(board):
    for name, m in number_types(board):
        cases = [
            (form, to_bytes(x) if 0 <= x < m else "ValueError: value is out of range")
            for x in (-1, 0, m - 1, m, 2**256 - 1)
            for form in (x, to_bytes(x % 2**256))
        ]
        assert_results(board, f"run = lambda x: {name}({name}(x, strict=True)).to_bytes()", cases)


def test_limbs(board):
    for name, m in number_types(board)[:-1]:
        bits = LIMB_BITS[name]
        xs = values(random.Random(3), m, 4)
        cases = [(x, tuple((x % m >> shift) % 2**bits for shift in range(0, 256, bits))) for x in xs]
        assert_results(board, f"run = lambda x: {name}(x).limbs()", cases)


@pytest.mark.targets("unix", "rv32", "stm32f103ze", "lx7")
def test_inverse_all(board):
    for name, m in number_types(board):
        xs = values(random.Random(4), m, 4)
        cases = [(xs[a:b], [to_bytes(pow(x, m - 2, m)) for x in xs[a:b]]) for a, b in [(0, 0), (0, 1), (2, 3), (0, 13)]]
        function = f"run = lambda xs: [r.to_bytes() for r in inverse_all([{name}(x) for x in xs])]"
        assert_results(board, function, cases)


def multiple(k):
    return coincurve.PublicKey.from_secret(to_bytes(k % N)).format() if k % N else None


def test_points(board, target):
    function = """
        def run(x, y):
            g, a, b = Point.generator(), Scalar(x), Scalar(y)
            p, q = g * a, b * Point(g)
            results = p + q, p - q, -p, q.double(), p * b, (-q).negate_if(True), Point.double_mul_var(b, p, b)
            results += (Point.double_mul_var(None, q, a), g + g if p.is_infinity() else q + PublicKey(p))
            return [None if r.is_infinity() else r.to_bytes() for r in results], p == q, p + q == g * (a + b)
    """
    rng = random.Random(5)
    pairs = [(0, 0), (0, 1), (1, 0), (1, 1), (5, N - 5), (N - 1, 9), (N - 1, N - 1)]
    pairs += [(rng.randrange(N), rng.randrange(N)) for _ in range(60 if target == "unix" else 3)]
    cases = []
    for x, y in pairs:
        ks = x + y, x - y, -x, 2 * y, x * y, y, y + x * y, x * y, x + y if x else 2
        cases.append((x, y, ([multiple(k) for k in ks], x == y, True)))
    assert_results(board, function, cases)


def test_secrets_convert_without_bytes(board):
    function = """
        def run(x):
            key = PrivateKey(Scalar(x) + 1)
            point = Point.generator() * key
            assert PublicKey(point) == key.public_key() and Scalar(key) == x + 1
            assert point == key.public_key() == point != key.public_key().negate()
            return point.xonly(), bytes(point.to_bytes(False, out=bytearray(65)))
    """
    full = coincurve.PublicKey(multiple(42)).format(False)
    assert_results(board, function, [(41, (full[1:33], full)), (-1, "ValueError: secret would make the key zero")])
