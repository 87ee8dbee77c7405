"""The binding's argument handling: every function, class, method and operator that the C modules export.

An input is a few records, each a call. Its bytes choose the function, the number of arguments, a keyword and its
value, and each argument. The first call's function is fixed. Later calls can take what earlier ones took or returned.
"""

import array
import random

import _microsecp as curve
import _microsecp_hashes as hashes
from _sensor import guard

HEADER, MOST_ARGUMENTS, MOST_CALLS = 4, 9, 4
RECORD_SIZE = HEADER + MOST_ARGUMENTS
# What a call with wrong arguments may raise. The unix port may have no true randomness, which is an OSError.
# An event that lacks a field is a KeyError.
REFUSALS = (TypeError, ValueError, OverflowError, OSError, KeyError)
KEYWORDS = (
    "out",
    "out",
    "digest",
    "extra",
    "aux",
    "low_r",
    "compressed",
    "strict",
    "self",
    "key",
    "size",
    "network",
    "",
    "x" * 40,
)

SECRET = bytes(range(1, 33))
KEY = curve.PrivateKey(SECRET)
PUBLIC = KEY.public_key()
BUFFERS = [bytes(range(size)) for size in (0, 1, 3, 4, 12, 16, 20, 31, 32, 33, 63, 64, 65, 66, 72, 96, 128, 200)]
BUFFERS += [SECRET, bytes(32), b"\xff" * 32, b"\xff" * 64, bytes(1100)]
BUFFERS += [PUBLIC.to_bytes(), PUBLIC.to_bytes(False), PUBLIC.xonly(), curve.to_der(SECRET + SECRET)]
BUFFERS += [KEY.sign_recoverable(SECRET), KEY.sign_schnorr(SECRET), hashes.aead_encrypt(SECRET, BUFFERS[4], SECRET)]
CONSTANTS = [0, 1, 2, 3, -1, 32, 64, 90, 255, 256, 1025, 2**30, 2**31, 2**32, 2**63, -(2**64), 2**256 - 1, 2**300]
CONSTANTS += [20000, None, None, True, False, 1.5, {}, object(), int, len]
CONSTANTS += ["", "sha256", "sha512", "ripemd160", "keccak256", "bc", "m/0h/1", "x" * 32, "é", "a12uel5l", "3QJmnh"]
CONSTANTS += ["test", [0, 2**31], hashes.bip32_from_seed(SECRET).xprv(), hashes._nip44_seal(SECRET, SECRET, "é")]
CONSTANTS += [{"pubkey": "0" * 64, "created_at": 2**31, "kind": 1, "tags": [["t", "é\n"]], "content": "x" * 32}]
OBJECTS = (
    lambda: curve.PrivateKey(SECRET),
    lambda: curve.PublicKey(PUBLIC),
    lambda: curve.Point(PUBLIC),
    curve.Point.generator,
    curve.Point.infinity,
    lambda: curve.Scalar(SECRET),
    lambda: curve.Scalar(0),
    lambda: curve.Field10x26(SECRET),
    lambda: curve.Field4x64(SECRET),
    lambda: curve._Terms(2),
    lambda: hashes.Hash("sha256"),
    lambda: hashes.Hash("sha512", SECRET),
    hashes.Sha256,
    hashes.Sha512,
    hashes.Ripemd160,
    lambda: hashes.Pbkdf2("sha256", SECRET, SECRET, 2, 32),
    lambda: hashes._PacketCiphers(SECRET + SECRET, SECRET + SECRET),
    lambda: hashes.bip32_from_seed(SECRET),
    lambda: hashes.Node(PUBLIC, SECRET),
)
OPERATORS = {
    "add": lambda a, b: a + b,
    "subtract": lambda a, b: a - b,
    "multiply": lambda a, b: a * b,
    "compare": lambda a, b: (a == b, a != b),
    "negate": lambda a, b: (-a, -b),
    "describe": lambda a, b: (repr(a), bool(a), hash(b)),
}


def classes():
    members = (getattr(module, name) for module in (curve, hashes) for name in sorted(dir(module)))
    return tuple(member for member in members if isinstance(member, type) and member.__name__ != "module")


CLASSES = classes()
assert {type(make()) for make in OBJECTS} == set(CLASSES), "OBJECTS needs an instance of every class"


def on_our_types(operator):
    def apply(*operands):
        if len(operands) < 2:
            raise TypeError("an operand is missing")
        # The rest is MicroPython's business, such as a string times a huge number.
        if not any(isinstance(operand, CLASSES) for operand in operands):
            raise TypeError("no operand of ours")
        return operator(*operands)

    return apply


def exports():
    """Methods are taken from their class, so that they can get a wrong `self`."""
    for module in (curve, hashes):
        for name in sorted(dir(module)):
            if callable(getattr(module, name)) and not name.startswith("__"):
                yield name, getattr(module, name)
    for owner in CLASSES:
        # MicroPython wraps an instance of a subclass in another object.
        yield owner.__name__ + "-subclass", type("Subclass", (owner,), {})
        for name in sorted(dir(owner)):
            if name not in ("__class__", "__del__", "__dict__") and callable(getattr(owner, name)):
                yield owner.__name__ + "-" + name, getattr(owner, name)
    for name, operator in sorted(OPERATORS.items()):
        yield name, on_our_types(operator)


FUNCTIONS = list(exports())


class Program:
    def __init__(self):
        self.earlier = [None]
        self.constants = []

    def constant(self, data):
        self.constants.append((guard(data), data))
        return self.constants[-1][0]

    def call(self, function, record):
        arguments = [VALUES[byte % len(VALUES)](self) for byte in record[HEADER:][: record[1] % (MOST_ARGUMENTS + 1)]]
        keywords = {}
        if record[2] >= 128:
            keywords[KEYWORDS[record[2] % len(KEYWORDS)]] = VALUES[record[3] % len(VALUES)](self)
        self.earlier += arguments
        self.earlier.append(function(*arguments, **keywords))


def values():
    """Functions that each make one argument for a program."""
    for data in BUFFERS:
        yield lambda program, data=data: program.constant(data)
        yield lambda _, data=data: guard(bytearray(data))
        yield lambda _, data=data: memoryview(bytearray(b"-" + data))[1:]
        yield lambda _, data=data: array.array("I", data[: len(data) & ~3])
    for constant in CONSTANTS:
        yield lambda _, constant=constant: constant
    for make in OBJECTS:
        yield lambda _, make=make: make()
        yield lambda _, make=make: [make(), make()]
        yield lambda _, make=make: (make(), SECRET)
    yield from (lambda _: [], lambda _: [SECRET, SECRET], lambda _: [[SECRET], ["text"]])
    for back in range(24):
        yield lambda program, back=back: program.earlier[-1 - back % len(program.earlier)]


VALUES = list(values())
assert len(VALUES) <= 256 and len(FUNCTIONS) <= 256, "one byte chooses each"


def starting_with(first):
    def calls(data):
        program, refusal = Program(), None
        for start in range(0, min(max(1, len(data)), MOST_CALLS * RECORD_SIZE), RECORD_SIZE):
            record = data[start : start + RECORD_SIZE] + bytes(RECORD_SIZE)
            try:
                program.call(FUNCTIONS[record[0] % len(FUNCTIONS)][1] if start else first, record)
            except REFUSALS as error:
                refusal = refusal if start else str(error) or "refused"
        assert all(given == original for given, original in program.constants), "bytes were modified"
        if refusal:
            raise ValueError(refusal)

    return calls


def find_seeds(refusal_of):
    """Looks for a valid call. An error names the parameter at fault, so only that one need be changed."""
    record, parameters = bytearray(RECORD_SIZE), []
    for _ in range(4000):
        refusal = refusal_of(bytes(record))
        if refusal is None:
            break
        name = refusal.split()[0]
        if len(parameters) < MOST_ARGUMENTS and ("is missing" in refusal or not parameters):
            parameters.append(name)
            record[1] = len(parameters)
        else:
            blamed = parameters.index(name) if name in parameters else random.randrange(len(parameters))
            record[HEADER + blamed] = random.getrandbits(8)
    # The longer ones reach the optional parameters, and the last goes on to a second call.
    return [bytes([0, record[1] + more]) + record[2:] for more in (0, 0, 1, 2)] + [bytes(record) * 2]


EXPLORED = [(name, starting_with(function), find_seeds) for name, function in FUNCTIONS]
