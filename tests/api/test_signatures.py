"""Keys and signatures agree byte for byte with libsecp256k1 (through coincurve), on seeded and on extreme inputs."""

import hashlib
import random
from itertools import count

import coincurve
import pytest
from coincurve._libsecp256k1 import ffi, lib
from coincurve.ecdsa import cdata_to_der, der_to_cdata, deserialize_compact, serialize_compact
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.batch import ALL_TARGETS, N, P, apply, assert_results, to_bytes

pytestmark = pytest.mark.targets(*ALL_TARGETS)

EXTREME_SECRETS = (1, 2, N - 1, N - 2, N // 2, N // 2 + 1, 2**128, 2**128 - 1, 2**255)
EXTREME_DIGESTS = (0, 1, N - 1, N, N + 1, P, 2**256 - 1, 0, N)


@pytest.fixture
def rng():
    return random.Random(256)


@pytest.fixture
def pairs(rng, target):
    """Keys and digests."""
    size = 300 if target == "unix" else 12
    numbers = [(rng.randrange(1, N), rng.getrandbits(256)) for _ in range(size)]
    numbers += zip(EXTREME_SECRETS, EXTREME_DIGESTS, strict=True)
    return [(coincurve.PrivateKey.from_int(secret), to_bytes(digest)) for secret, digest in numbers]


def sign(key, digest, extra=None):
    data = ffi.NULL if extra is None else ffi.new("unsigned char[32]", extra)
    return key.sign_recoverable(digest, hasher=None, custom_nonce=(ffi.NULL, data))


def sign_schnorr(key, message, aux):
    """coincurve's own method takes only 32-byte messages."""
    context, pair, signature = key.context.ctx, ffi.new("secp256k1_keypair *"), ffi.new("unsigned char[64]")
    assert lib.secp256k1_keypair_create(context, pair, key.secret)
    data = ffi.new("unsigned char[32]", aux)
    options = ffi.new("secp256k1_schnorrsig_extraparams *", [b"\xda\x6f\xb3\x8c", ffi.NULL, data])
    assert lib.secp256k1_schnorrsig_sign_custom(context, signature, message, len(message), pair, options)
    return bytes(signature)


def flip(rng, data):
    return (int.from_bytes(data, "big") ^ 1 << rng.randrange(8 * len(data))).to_bytes(len(data), "big")


def test_public_keys(board, pairs):
    function = """
        def run(secret):
            key = PrivateKey(secret)
            public = key.public_key()
            forms = public.to_bytes(), public.to_bytes(compressed=False), public.xonly()
            assert key.public_key() is public and key.to_bytes() == secret
            assert PublicKey(forms[0]) == PublicKey(forms[1]) == public != public.negate()
            assert len({public: 0, PublicKey(forms[0]): 0, key.negate().public_key(): 0, public.negate(): 0}) == 2
            assert (PublicKey(forms[2]) == public) == public.has_even_y() == (forms[0][0] == 2)
            return forms
    """
    publics = [(key.secret, key.public_key) for key, _ in pairs]
    assert_results(board, function, [(k, (p.format(), p.format(False), p.format()[1:])) for k, p in publics])


@pytest.mark.parametrize("blinded", [False, True], ids=["plain", "blinded"])
def test_ecdsa(board, pairs, rng, blinded):
    function = f"""
        def run(secret, digest, extra):
            if {blinded}:
                randomize(digest)
                assert info()["blinded"]
            key = PrivateKey(secret)
            signature = key.sign_recoverable(digest, extra=extra)
            assert key.sign_ecdsa(digest, extra=extra) == signature[:64]
            assert key.public_key().verify_ecdsa(signature[:64], digest)
            return signature, PublicKey.recover(signature, digest).to_bytes()
    """
    cases = []
    for key, digest in pairs:
        extra = rng.choice([None, None, bytes(32), rng.randbytes(32)])
        cases.append((key.secret, digest, extra, (sign(key, digest, extra), key.public_key.format())))
    assert_results(board, function, cases)


def test_low_r_grinds_as_bitcoin_core_does(board, pairs, rng):
    def grind(key, digest, extra):
        for counter in count():
            data = (int.from_bytes(extra or b"", "little") ^ counter).to_bytes(32, "little")
            signature = sign(key, digest, data if counter or extra else None)
            if signature[0] < 0x80:
                break
        return signature[:64]

    inputs = [(key, digest, rng.choice([None, rng.randbytes(32)])) for key, digest in pairs]
    cases = [(key.secret, digest, extra, grind(key, digest, extra)) for key, digest, extra in inputs]
    function = "run = lambda secret, digest, extra: PrivateKey(secret).sign_ecdsa(digest, extra=extra, low_r=True)"
    assert_results(board, function, cases)


def test_altered_signatures_fail(board, pairs, rng):
    function = """
        def run(key, ecdsa, schnorr, digest):
            return PublicKey(key).verify_ecdsa(ecdsa, digest), PublicKey(key).verify_schnorr(schnorr, digest)
    """
    cases = []
    for key, digest in pairs:
        ecdsa, schnorr = sign(key, digest)[:64], sign_schnorr(key, digest, bytes(32))
        if rng.random() < 0.7:
            ecdsa, schnorr = flip(rng, ecdsa), flip(rng, schnorr)
        else:
            digest = flip(rng, digest)
        cases.append((key.public_key.format(False), ecdsa, schnorr, digest, (False, False)))
    assert_results(board, function, cases)


def test_high_s_fails_until_normalized(board, pairs):
    function = """
        def run(high, digest):
            key = PublicKey.recover(high, digest)
            low = normalize_s(high)
            assert normalize_s(low) == low and normalize_s(high[:64]) == low[:64]
            return key.to_bytes(), key.verify_ecdsa(high[:64], digest), low
    """
    cases = []
    for key, digest in pairs[-12:]:
        low = sign(key, digest)
        high = low[:32] + to_bytes(N - int.from_bytes(low[32:64], "big")) + bytes([low[64] ^ 1])
        cases.append((high, digest, (key.public_key.format(), False, low)))
    assert_results(board, function, cases)


def test_r_plus_n(board, rng):
    """A nonce point whose x is between n and p, and values of r for which r + n is not below p, or overflows."""
    function = """
        def run(signature, digest):
            key = PublicKey.recover(signature, digest)
            wrong = bytes(31) + b"*" + signature[32:64]
            return key.to_bytes(), key.verify_ecdsa(signature[:64], digest), key.verify_ecdsa(wrong, digest)
    """
    cases = []
    for r in [*range(1, 9), *range(P - N - 6, P - N + 4), *range(2**256 - N, 2**256 - N + 4)]:
        digest = to_bytes(rng.choice([0, N, rng.getrandbits(256)]))
        signature = to_bytes(r, rng.randrange(1, N // 2)) + bytes([rng.choice([2, 3])])
        try:
            key = coincurve.PublicKey.from_signature_and_message(signature, digest, hasher=None)
            cases.append((signature, digest, (key.format(), True, False)))
        except ValueError:
            cases.append((signature, digest, "ValueError: signature fits no public key"))
    assert sum(isinstance(case[-1], tuple) for case in cases) >= 4
    assert_results(board, function, cases)


@pytest.mark.parametrize("excess", [P, 2**256], ids=["p", "2^256"])
def test_r_plus_n_does_not_wrap_around(board, excess):
    """x = r + n - excess is on the curve, and would match if the sum were reduced."""
    digest, s = to_bytes(7), 5
    nonce = coincurve.PublicKey(b"\x02" + to_bytes(1))
    r = 1 + excess - N
    key = nonce.multiply(to_bytes(s)).add(to_bytes(N - 7)).multiply(to_bytes(pow(r, -1, N)))
    function = "run = lambda key, signature, digest: PublicKey(key).verify_ecdsa(signature, digest)"
    assert_results(board, function, [(key.format(), to_bytes(r, s), digest, False)])


def test_schnorr(board, pairs, rng):
    function = """
        def run(secret, message, aux):
            key = PrivateKey(secret)
            signature = key.sign_schnorr(message, aux)
            assert key.public_key().verify_schnorr(signature, message)
            return signature
    """
    # Around the lengths at which SHA-256's padding changes shape.
    sizes = [0, 1, 2, 3, 4, 32, 54, 55, 56, 57, 63, 64, 65, 119, 120, 128, 250]
    cases = []
    for index, (key, _) in enumerate(pairs):
        message = rng.randbytes(sizes[index] if index < len(sizes) else rng.randrange(200))
        aux = rng.choice([None, rng.randbytes(32)])
        cases.append((key.secret, message, aux, sign_schnorr(key, message, aux or bytes(32))))
    assert_results(board, function, cases)


def test_ecdh(board, pairs, rng):
    function = """
        def run(secret, other):
            key, public, out = PrivateKey(secret), PublicKey(other), bytearray(32)
            assert key.ecdh_x(public, out=out) is out
            return key.ecdh(public), bytes(out)
    """
    cases = []
    for key, _ in pairs:
        other = rng.choice(pairs)[0].public_key
        point = other.multiply(key.secret).format()
        assert hashlib.sha256(point).digest() == key.ecdh(other.format())
        cases.append((key.secret, other.format(), (key.ecdh(other.format()), point[1:])))
    assert_results(board, function, cases)


@pytest.mark.parametrize("method", ["tweak_add", "tweak_mul", "tweak_xonly"])
def test_tweaks(board, pairs, method):
    function = f"""
        def run(secret, tweak, private):
            key = PrivateKey(secret)
            return (key if private else key.public_key()).{method}(tweak).to_bytes()
    """
    inputs = [(key, int.from_bytes(digest, "big")) for key, digest in pairs[-14:]]
    inputs += [(key, sign * key.to_int() % N) for key, _ in pairs[:2] for sign in (1, -1)]
    cases = []
    for key, tweak in inputs:
        k = -key.to_int() if method == "tweak_xonly" and key.public_key.format()[0] == 3 else key.to_int()
        result = (k * tweak if method == "tweak_mul" else k + tweak) % N
        if tweak >= N:
            expected = ["ValueError: tweak must be below the group order"] * 2
        elif result == 0:
            expected = ["ValueError: tweak would make the key zero"] * 2
        else:
            expected = [coincurve.PublicKey.from_secret(to_bytes(result)).format(), to_bytes(result)]
        cases += [(key.secret, to_bytes(tweak), private, expected[private]) for private in (False, True)]
    assert_results(board, function, cases)


short_scalars = st.integers(0, 256).flatmap(lambda bits: st.integers(0, min(2**bits, N - 1)))
on_one_board = settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.targets("unix")
@on_one_board
@given(short_scalars, short_scalars)
def test_der_round_trip(board, r, s):
    der = cdata_to_der(deserialize_compact(to_bytes(r, s)))
    function = "run = lambda signature, der: (to_der(signature), from_der(der))"
    assert_results(board, function, [(to_bytes(r, s), der, (der, to_bytes(r, s)))])


@pytest.mark.targets("unix")
@on_one_board
@given(short_scalars, short_scalars, st.integers(0, 72), st.integers(0, 2), st.binary(max_size=2))
def test_der_accepts_only_what_libsecp256k1_reads_the_same(board, r, s, place, removed, inserted):
    der = cdata_to_der(deserialize_compact(to_bytes(r, s)))
    der = der[:place] + inserted + der[place + removed :]
    try:
        parsed = der_to_cdata(der)
    except ValueError:
        parsed = None
    [result] = apply(board, "run = from_der", [(der,)])
    if parsed is not None and cdata_to_der(parsed) == der:
        assert result == serialize_compact(parsed)
    elif isinstance(result, bytes):  # well formed, with a number that no verification accepts
        assert parsed is not None and max(result[:32], result[32:]) >= to_bytes(N)
    else:
        assert result == "ValueError: der is not a signature in strict DER"
