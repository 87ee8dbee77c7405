"""The scalar and group code at its exceptional cases, against libsecp256k1 and Python integers.

The builds for this computer check the limb bounds at every kernel call.
"""

import random
import subprocess

import coincurve
import pytest

from kernelgen.curve import N, P
from kernelgen.tables import PROFILES
from support.driver import Batch, Build
from support.operands import STRUCTURED

LAMBDA = 0x5363AD4CC05C30E0A5261C028812645A122E22EA20816678DF02967C1B23BD72
# A short basis of the pairs with a + λ·b ≡ 0.
BASIS = (
    (0x3086D221A7D46BCDE86C90E49284EB15, -0xE4437ED6010E88286F547FA90ABFE4C3),
    (0x114CA50F7A8E2F3F657C1108D9D44CFD8, 0x3086D221A7D46BCDE86C90E49284EB15),
)
OPAQUE = 128  # bytes enough for a point or a blinding in any layout
TERM = 1400
CHECKED = "MSECP_CHECK_BOUNDS=1"
BUILDS = [
    *(Build(core, defines) for core in ("m3", "rv32") for defines in ((), ("MSECP_SMALL=1",))),
    Build("lx7"),
    *(Build("host", (f"MSECP_CURVE_LIMBS={limbs}", CHECKED)) for limbs in (4, 5, 10)),
    Build("host", ("MSECP_CURVE_LIMBS=10", "MSECP_SMALL=1", CHECKED)),
]


@pytest.fixture(params=BUILDS, ids=str)
def batch(request):
    return Batch(request.param)


@pytest.fixture
def draw():
    return random.Random(7)


def times_g(k):
    return coincurve.PublicKey.from_secret((k % N).to_bytes(32, "big")).point() if k % N else (0, 0)


def sample(batch, values, draw, count):
    """Everything on this computer, and some of it on an emulator."""
    return values if batch.build.core == "host" else draw.sample(values, count)


def point(batch, k):
    """k·G with a z that is not 1."""
    place = batch.put(OPAQUE)
    if k % N:
        batch.call("point_from_affine", place, batch.numbers(*times_g(k * pow(2, -1, N))))
        batch.call("point_double", place, place)
    else:
        batch.call("point_set_infinity", place)
    return place


def check_points(batch, expected):
    """Runs the batch. `expected` pairs each point with the multiple of G that it should be."""
    results = [(batch.put(64), place, k) for place, k in expected]
    finite = [batch.call("point_to_affine", affine, place) for affine, place, _ in results]
    batch.run()
    for (affine, _, k), is_finite in zip(results, finite, strict=True):
        assert (affine.numbers(), bool(is_finite())) == (times_g(k), k % N != 0), hex(k)


def glv_corners():
    """The scalars whose halves are largest: around the corners and the edges' middles of the cell."""
    (a1, b1), (a2, b2) = BASIS
    middles = [((i * a1 + j * a2) // 2, (i * b1 + j * b2) // 2) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    return [(a + da + (b + db) * LAMBDA) % N for a, b in middles for da in (-1, 0, 1) for db in (-1, 0, 1)]


def test_scalar_products(batch, draw):
    edges = [value % N for value in STRUCTURED]
    pairs = [(a, draw.choice(edges)) for a in edges] + [(N - 1 - i, N - 1 - j) for i in range(8) for j in range(8)]
    # Products just above a multiple of n, which the last fold takes over 2^256.
    pairs += [(a, small * pow(a, -1, N) % N) for small in range(1, 40) for a in [draw.randrange(1, N)]]
    pairs += [(a, (2**256 - N + small) * pow(a, -1, N) % N) for small in range(-20, 20) for a in [draw.randrange(1, N)]]
    results = [batch.numbers(a) for a, _ in pairs]
    for result, (_, b) in zip(results, pairs, strict=True):
        batch.call("scalar_mul", result, result, batch.numbers(b))
    batch.run()
    assert [result.numbers()[0] for result in results] == [a * b % N for a, b in pairs]


@pytest.mark.parametrize("modulus", [P, N], ids=["p", "n"])
def test_division(batch, draw, modulus):
    divisors = [0, 1, modulus - 1, *sample(batch, STRUCTURED, draw, 60), *(draw.randrange(modulus) for _ in range(40))]
    cases = [(draw.choice([0, 1, modulus - 1, draw.randrange(modulus)]), a % modulus) for a in divisors]
    results = [(batch.put(32), public, *case) for case in cases for public in (0, 1)]
    for result, public, dividend, a in results:
        batch.call("u256_divide_mod", result, batch.numbers(dividend), batch.numbers(a), batch.numbers(modulus), public)
    batch.run()
    for result, _, dividend, a in results:
        assert result.numbers() == (dividend * pow(a, -1, modulus) % modulus if a else 0,), hex(a)


def test_square_roots(batch, draw):
    scalars = [0, N - 1, 5, draw.randrange(N) ** 2 % N, pow(5, (N - 1) // 32, N)]
    roots = [(a, place, batch.call("scalar_sqrt", place, place)) for a in scalars for place in [batch.numbers(a)]]
    xs = [0, 1, P - 1, P, P + 1, *(draw.randrange(P) for _ in range(8))]
    lifts = [
        (x, odd, place, batch.call("affine_from_x_var", place, batch.numbers(x), odd))
        for x in xs
        for odd, place in [(draw.getrandbits(1), batch.put(64))]
    ]
    batch.run()
    for a, root, is_square in roots:
        assert bool(is_square()) == (pow(a, N // 2, N) < 2)
        assert not is_square() or root.numbers()[0] ** 2 % N == a
    for x, odd, place, found in lifts:
        assert found() == (x < P and pow(x**3 + 7, P // 2, P) == 1)
        y = place.numbers()[1]
        assert not found() or (y * y % P, y % 2) == ((x**3 + 7) % P, odd)


def test_glv_halves_stay_within_their_bound(batch, draw):
    scalars = [*glv_corners(), *(value % N for value in sample(batch, STRUCTURED, draw, 200))]
    results = [batch.put(64) for _ in scalars]
    for result, k in zip(results, scalars, strict=True):
        batch.call("scalar_split", result, batch.numbers(k))
    batch.run()
    halves = [result.numbers(signed=True) for result in results]
    assert [(a + b * LAMBDA) % N for a, b in halves] == scalars
    assert 0.63 < max(abs(half) for pair in halves for half in pair) / 2**128 < 0.64


def test_addition_is_complete(batch, draw):
    k = draw.randrange(N)
    multiples = [0, k, -k, 2 * k, k * LAMBDA, -k * LAMBDA, 1]
    expected, comparisons = [], []
    for a in multiples:
        for b in multiples:
            total = point(batch, a)
            comparisons.append(((a - b) % N == 0, batch.call("point_equal", total, point(batch, b))))
            batch.call("point_add", total, total, point(batch, b))
            expected.append((total, a + b))
            if b:
                total = point(batch, a)
                batch.call("point_add_affine_var", total, total, batch.numbers(*times_g(b)))
                expected.append((total, a + b))
    check_points(batch, expected)
    assert all(equal == bool(result()) for equal, result in comparisons)


def test_generator_multiples(batch, draw):
    combs = [tables.comb for tables in PROFILES.values()]
    twice_an_entry = [2 * c.entry_scalar(c.teeth[0], bits) % N for c in combs for bits in range(1 << c.teeth[0])]
    scalars = [0, 1, 2, N - 1, N - 2, *sample(batch, twice_an_entry + STRUCTURED[::3], draw, 20)]
    blinding = batch.put(OPAQUE)
    for _ in range(2):
        batch.call("blinding_set", blinding, batch.numbers(draw.randrange(1, N)))
    results = [(batch.put(64), batch.put(32), k % N) for k in scalars]
    for index, (whole, x, k) in enumerate(results):
        batch.call("mul_generator", whole, batch.numbers(k), 0)
        batch.call("mul_generator_x", x, batch.numbers(k), blinding if index % 2 == 0 else 0)
    batch.run()
    for whole, x, k in results:
        assert (whole.numbers(), x.numbers()) == (times_g(k), times_g(k)[:1]), hex(k)


def test_blinding_is_right_even_for_scalars_chosen_against_it(batch, draw):
    blinding, b = batch.put(OPAQUE), draw.randrange(1, N)
    batch.call("blinding_set", blinding, batch.numbers(b))
    results = [(batch.put(64), multiple * b % N) for multiple in range(-3, 4)]
    for result, k in results:
        batch.call("mul_generator", result, batch.numbers(k), blinding)
    batch.run()
    assert [result.numbers() for result, _ in results] == [times_g(k) for _, k in results]


def test_point_multiples(batch, draw):
    # The last addition meets equal points, opposite points or infinity only for scalars such as these.
    near_zero = [(a + b * LAMBDA) % N for a in range(-2, 3) for b in range(-2, 3)]
    large_halves = [(2 * s + 1 + LAMBDA) % N for s in glv_corners()]
    base = draw.randrange(N)
    cases = [(base, k % N) for k in near_zero + sample(batch, large_halves + STRUCTURED[::9], draw, 8)] + [(0, base)]
    expected = [(point(batch, p), p * k) for p, k in cases]
    for (place, _), (_, k) in zip(expected, cases, strict=True):
        batch.call("mul_point", place, place, batch.numbers(k))
    check_points(batch, expected)


def test_double_multiples(batch, draw):
    k = draw.randrange(N)
    cases = [(0, 1, 0), (k, 1, 0), (0, k, 1), (k, 1, N - k), (k, -1, k), (N - 1, 1, N - 1), (2**128 - 1, 1, 2**128 - 1)]
    # The running sum meets the entry being added, or its negative and then carries on from infinity.
    cases += [(2**100 + low, sign, 2**100) for sign in (1, -1) for low in (0, 3, 2**60)]
    cases += [(2**228 + 5, sign * 2**128, 2**100) for sign in (1, -1)]
    cases += [(draw.randrange(N), k, corner) for corner in sample(batch, glv_corners(), draw, 6)]
    expected = [(batch.put(OPAQUE), g + p * k) for g, p, k in cases]
    for (place, _), (g, p, k) in zip(expected, cases, strict=True):
        batch.call("mul_double_var", place, batch.numbers(g), batch.numbers(*times_g(p)), batch.numbers(k))
    expected.append((batch.put(OPAQUE), k))
    batch.call("mul_double_var", expected[-1][0], batch.numbers(k), 0, 0)
    check_points(batch, expected)


def test_sums_of_multiples(batch, draw):
    p, k = draw.randrange(N), draw.randrange(N)
    sums = [[], [(p, k), (p, k)], [(p, k), (-p, k)], [(p, 0), (1, k), (p * LAMBDA, 2**127), (k, p), (p, 1)]]
    expected = []
    for terms in sums:
        memory, result, g = batch.put(TERM * len(terms)), batch.put(OPAQUE), draw.choice([0, k])
        for index, (base, scalar) in enumerate(terms):
            batch.call("set_term", memory, index, batch.numbers(*times_g(base)), batch.numbers(scalar))
        batch.call("mul_sum_var", result, batch.numbers(g), memory, len(terms))
        expected.append((result, g + sum(base * scalar for base, scalar in terms)))
    check_points(batch, expected)


@pytest.mark.parametrize("limbs", [5, 10])
def test_checking_build_traps_a_loose_value_where_a_tight_one_is_due(limbs):
    batch = Batch(Build("host", (f"MSECP_CURVE_LIMBS={limbs}", CHECKED)))
    element = batch.put(40)
    batch.call("fe_from_u256", element, batch.numbers(1))
    batch.call("fe_sub_loose", element, batch.put(40), element)
    batch.call("fe_three_halves", element, element)
    with pytest.raises(subprocess.CalledProcessError):
        batch.run()
