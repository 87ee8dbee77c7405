"""Every wrong length, type or value raises an exception that names the argument, and the board carries on."""

import pytest

from support.batch import ALL_TARGETS, N, P, apply, assert_results

pytestmark = pytest.mark.targets(*ALL_TARGETS)

EVALUATE = """
    import microsecp
    F = getattr(microsecp, "Field4x64", None) or microsecp.Field10x26
    d = bytes(range(1, 33))
    key = PrivateKey(d)
    pub, rec, G, k = key.public_key(), key.sign_recoverable(d), Point.generator(), Scalar(d)
    sig = rec[:64]
    def number(x):
        return x.to_bytes(32, "big")
    def wiped(secret):
        secret.wipe()
        return secret
    def run(expression, value="None"):
        global x
        x = eval(value)
        return eval(expression)
"""

# Each call with a buffer argument `x`, that argument's name, and the sizes that it may have.
BUFFERS = [
    ("PrivateKey(x)", "secret", [32]),
    ("key.sign_ecdsa(x)", "digest", [32]),
    ("key.sign_ecdsa(d, extra=x)", "extra", [32]),
    ("key.sign_recoverable(x)", "digest", [32]),
    ("key.sign_recoverable(d, False, x)", "extra", [32]),
    ("key.sign_schnorr(x)", "message", None),
    ("key.sign_schnorr(d, x)", "aux", [32]),
    *[(f"{k}.tweak_{kind}(x)", "tweak", [32]) for k in ("key", "pub") for kind in ("add", "mul", "xonly")],
    ("PublicKey(x)", "data", [32, 33, 65]),
    ("pub.verify_ecdsa(x, d)", "signature", [64]),
    ("pub.verify_ecdsa(sig, x)", "digest", [32]),
    ("pub.verify_schnorr(x, d)", "signature", [64]),
    ("pub.verify_schnorr(sig, x)", "message", None),
    ("PublicKey.recover(x, d)", "signature", [65]),
    ("PublicKey.recover(rec, x)", "digest", [32]),
    ("to_der(x)", "signature", [64]),
    ("from_der(x)", "der", []),
    ("normalize_s(x)", "signature", [64, 65]),
    ("Scalar(x)", "value", [32]),
    ("F(x)", "value", [32]),
    ("randomize(x)", "seed", [32]),
]
OUTPUTS = ["key.to_bytes(x)", "key.ecdh(pub, x)", "key.ecdh_x(pub, x)", "k.to_bytes(x)", "G.xonly(x)"]


def assert_raises(board, cases):
    """Each case is an expression, perhaps the value of its `x`, and how the error begins."""
    results = apply(board, EVALUATE, [case[:-1] for case in cases])
    wrong = [(case, got) for case, got in zip(cases, results, strict=True) if not str(got).startswith(case[-1])]
    assert not wrong


def test_wrong_lengths(board):
    cases = [
        (call, f"b'\\2' * {size}", f"ValueError: {name} ")
        for call, name, sizes in BUFFERS
        for size in (0, 31, 32, 33, 63, 64, 65, 66, 288)
        if sizes is not None and size not in sizes
    ]
    cases += [(call, f"bytearray({size})", "ValueError: out must be 32 bytes") for call in OUTPUTS for size in (31, 33)]
    assert_raises(board, cases)


def test_wrong_types(board):
    cases = [
        (call, value, f"TypeError: {name} must be bytes, not ")
        for call, name, sizes in BUFFERS
        for value in (f"'a' * {sizes[0] if sizes else 32}", "[1] * 32", "object()", "32", "None")
        if not (value == "32" and name == "value") and not (value == "None" and name in ("extra", "aux", "seed"))
    ]
    cases += [
        (call, value, "TypeError: out must be a writable") for call in OUTPUTS for value in ("d", "'a' * 32", "1")
    ]
    cases += [
        ("key.ecdh(pub.to_bytes())", "TypeError: public_key must be a PublicKey"),
        ("key.ecdh_x(key)", "TypeError: public_key must be a PublicKey"),
        ("key.sign_ecdsa(d, d)", "TypeError: low_r must be True or False"),
        ("pub.to_bytes('no')", "TypeError: compressed must be True or False"),
        ("F(k)", "TypeError: value "),
        ("F(1) + k", "TypeError: "),
        ("k * d", "TypeError: "),
        ("G * 2", "TypeError: other must be a Scalar"),
        ("F(2) * G", "TypeError: other must be a Scalar"),
        ("G + k", "TypeError: other must be a Point"),
        ("Point(d)", "TypeError: point must be a Point"),
        ("Point.double_mul_var(key, G, k)", "TypeError: a must be public"),
        ("Point.double_mul_var(k, G, key)", "TypeError: b must be public"),
        ("random_bytes('1')", "TypeError: size must be an int"),
        ("hash(k)", "TypeError: "),
    ]
    assert_raises(board, cases)


def test_wrong_values(board):
    invalid_key = "ValueError: data is not a valid public key"
    assert_raises(
        board,
        [
            ("PrivateKey(bytes(32))", "ValueError: secret would make the key zero"),
            (f"PrivateKey(number({N}))", "ValueError: secret must be below the group order"),
            ("PrivateKey(b'\\xff' * 32)", "ValueError: secret must be below the group order"),
            ("PublicKey(number(5))", invalid_key),
            (f"PublicKey(number({P + 1}))", invalid_key),
            ("PublicKey(b'\\4' + bytes(64))", invalid_key),
            ("PublicKey(b'\\4' + pub.xonly())", invalid_key),
            (f"PublicKey(b'\\4' + number({P + 1}) + PublicKey(number(1)).to_bytes(False)[33:])", invalid_key),
            *[(f"PublicKey(b'\\{prefix}' + pub.to_bytes(False)[1:])", invalid_key) for prefix in (0, 2, 3, 6, 7)],
            ("PublicKey(G - G)", "ValueError: data is the point at infinity"),
            ("Point.infinity().to_bytes()", "ValueError: self is the point at infinity"),
            ("PublicKey.recover(sig + b'\\x1b', d)", "ValueError: signature must end in a recovery id"),
            ("normalize_s(sig + b'\\4')", "ValueError: signature must end in a recovery id"),
            ("PublicKey.recover(bytes(65), d)", "ValueError: signature fits no public key"),
            ("PublicKey.recover(G.xonly() + d + b'\\0', d)", "ValueError: signature fits no public key"),
            ("random_bytes(-1)", "ValueError: size must be at least 0"),
            ("random_bytes(1025)", "ValueError: size must be at most 1024"),
            ("random_bytes(1 << 80)", "ValueError: size must be at most 1024"),
            ("random_bytes((1 << 80) + 2 - (1 << 80), bytearray(1))", "ValueError: out must be 2 bytes"),
        ],
    )


def test_well_sized_signatures_are_false(board):
    halves = ["bytes(32)", "b'\\xff' * 32", f"number({N})", f"number({P})"]
    signatures = [f"{half} + sig[32:]" for half in halves] + [f"sig[:32] + {half}" for half in halves]
    call = "pub.verify_ecdsa(x, d), pub.verify_ecdsa(normalize_s(x), d), pub.verify_schnorr(x, d)"
    assert_results(board, EVALUATE, [(call, signature, (False, False, False)) for signature in signatures])


def test_wrong_calls(board):
    assert_raises(
        board,
        [
            ("PrivateKey()", "TypeError: secret is missing"),
            ("pub.verify_ecdsa(sig)", "TypeError: digest is missing"),
            ("pub.verify_ecdsa(digest=d)", "TypeError: signature must be bytes"),
            ("key.sign_ecdsa(d, digest=d)", "TypeError: digest is given twice"),
            ("key.sign_ecdsa(d, low=True)", "TypeError: unexpected keyword argument"),
            ("key.sign_ecdsa(d, **{'': 1})", "TypeError: unexpected keyword argument"),
            ("key.sign_ecdsa(d, True, d, d)", "TypeError: too many arguments"),
            ("cycles(*range(20))", "TypeError: too many arguments"),
            ("PrivateKey.sign_ecdsa(pub, d)", "TypeError: self must be a PrivateKey"),
            ("PrivateKey.wipe(d)", "TypeError: self holds no secret"),
            ("F.square(G)", "TypeError: self must be a "),
            ("PublicKey.xonly(None)", "TypeError: self must be a PublicKey"),
        ],
    )


def test_wiped_objects_raise(board):
    methods = ["public_key()", "to_bytes()", "negate()", "ecdh(pub)", "ecdh_x(pub)", "__enter__()"]
    methods += [f"{name}(d)" for name in ("sign_ecdsa", "sign_recoverable", "sign_schnorr", "tweak_add", "tweak_xonly")]
    cases = [(f"x.{method}", "wiped(PrivateKey(d))", "ValueError: self is a wiped PrivateKey") for method in methods]
    scalar_uses = ["x + k", "k * x", "-x", "x == k", "bool(x)", "x.to_bytes()", "G * x", "PrivateKey(x)", "Scalar(x)"]
    point_uses = ["x + G", "G - x", "x * k", "x == G", "x.to_bytes()", "PublicKey(x)"]
    cases += [(use, "wiped(Scalar(d))", "ValueError: ") for use in scalar_uses]
    cases += [(use, "wiped(G * k)", "ValueError: ") for use in point_uses]
    assert_raises(board, cases)


def test_with_wipes_even_on_an_exception(board):
    board.exec("""
from microsecp import PrivateKey
try:
    with PrivateKey(b"k" * 32) as key:
        pub = key.public_key()
        raise KeyError
except KeyError:
    pass
""")
    assert board.eval("repr(key), len(pub.to_bytes())") == ("<PrivateKey wiped>", 33)


def test_repr_shows_no_secret(board):
    call = "[repr(key), str(key), repr(k), repr(F(d)), repr(G * k), repr(PublicKey(G))]"
    [shown] = apply(board, EVALUATE, [(call,)])
    assert shown[:3] == ["<PrivateKey>", "<PrivateKey>", "<Scalar>"]
    assert shown[3] in ("<Field4x64>", "<Field10x26>")
    assert shown[4:] == ["<Point>", "<PublicKey 0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798>"]


@pytest.mark.targets("unix", "rv32", "stm32f103ze", "lx7")
def test_any_buffer_is_accepted_and_left_alone(board):
    function = """
        from array import array
        def calls(secret, signature):
            key = PrivateKey(secret)
            public = key.public_key()
            return (key.sign_ecdsa(secret, True, secret), key.sign_schnorr(secret, secret), normalize_s(signature),
                    to_der(signature), public.tweak_add(secret), Scalar(secret), public.verify_ecdsa(signature, secret))
        def run(kind):
            wrap, plain = eval(kind), (bytes(range(1, 33)), bytes(range(128, 192)))
            wrapped = [wrap(data) for data in plain]
            return calls(*wrapped) == calls(*plain), tuple(map(bytes, wrapped)) == plain
    """
    kinds = ["bytearray", "lambda b: memoryview(bytearray(b'.' + b))[1:]", "lambda b: array('I', b)"]
    assert_results(board, function, [(kind, (True, True)) for kind in kinds])


def test_subclasses(board):
    function = """
        class Named(PrivateKey):
            pass
        class Hollow(PublicKey):
            def __init__(self):
                pass
        def run(hollow):
            key = Named(b"k" * 32)
            return key.ecdh(Hollow()) if hollow else Scalar(key).to_bytes() + key.to_bytes()
    """
    [plain, hollow] = apply(board, function, [(False,), (True,)])
    assert plain == b"k" * 64
    assert hollow.startswith("TypeError: ")


def test_randomness_is_true_or_refused(board, target):
    calls = ["PrivateKey.generate().to_bytes()"] * 2 + ["random_bytes(32)", "random_bytes(300)[268:]", "randomize()"]
    results = apply(board, "run = lambda call: eval(call)", [(call,) for call in calls])
    if target == "unix":
        assert [len(data) for data in set(results[:4])] == [32] * 4
        assert board.eval("info()['blinded']")
    else:
        assert set(results) == {"OSError: no true source of randomness"}
