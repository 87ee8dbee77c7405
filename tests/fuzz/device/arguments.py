"""The binding's argument handling. An input is a short program of calls to whatever the C modules export.

Each call takes its function, arguments and keywords from the input, and its result can be a later call's argument.
"""

import array

import _microsecp
import _microsecp_hashes
from _microsecp import Field4x64, Field10x26, Point, PrivateKey, PublicKey, Scalar
from _sensor import guard

# What a call with wrong arguments may raise. The unix port may have no true randomness, which is an OSError.
REFUSALS = (TypeError, ValueError, OverflowError, OSError)
SIZES = (32, 32, 32, 64, 33, 65, 0, 1, 12, 16, 20, 31, 63, 66, 72, 96, 128, 200)
INTEGERS = (0, 1, 2, 3, -1, 32, 64, 255, 256, 1025, 2**30, 2**31, 2**32, 2**63, -(2**64), 2**256 - 1, 2**300)
KEYWORDS = (
    "out",
    "digest",
    "extra",
    "aux",
    "low_r",
    "compressed",
    "strict",
    "self",
    "seed",
    "data",
    "key",
    "",
    "x" * 40,
)
ODDITIES = (None, True, False, "", "sha256", "sha512", "ripemd160", "bc", "x" * 32, 1.5, {}, object(), int, len, ...)

SECRET = bytes(range(1, 33))
PUBLIC = PrivateKey(SECRET).public_key()
ENCODINGS = (
    SECRET,
    PUBLIC.to_bytes(),
    PUBLIC.to_bytes(False),
    PUBLIC.xonly(),
    PrivateKey(SECRET).sign_recoverable(SECRET),
    PrivateKey(SECRET).sign_schnorr(SECRET),
    _microsecp.to_der(SECRET + SECRET),
)
MAKERS = (
    lambda: PrivateKey(SECRET),
    lambda: PublicKey(PUBLIC),
    lambda: Point(PUBLIC),
    Point.generator,
    Point.infinity,
    lambda: Scalar(SECRET),
    lambda: Scalar(0),
    lambda: Field10x26(SECRET),
    lambda: Field4x64(SECRET),
)
OPERATORS = (
    lambda a, b: a + b,
    lambda a, b: a - b,
    lambda a, b: a * b,
    lambda a, b: a == b,
    lambda a, b: a < b,
    lambda a, b: (-a, bool(b)),
    lambda a, b: (repr(a), hash(b)),
)


def exports():
    """Every function and class, and every method taken from its class, so that it can get a wrong `self`."""
    for module in (_microsecp, _microsecp_hashes):
        for name in sorted(dir(module)):
            member = getattr(module, name)
            if callable(member) and not name.startswith("__"):
                yield member
                if isinstance(member, type):
                    yield from (getattr(member, name) for name in methods(member))
                    # MicroPython wraps an instance of a subclass in another object.
                    yield type("Subclass", (member,), {})


def methods(owner):
    hidden = ("__class__", "__name__", "__bases__", "__dict__", "__module__", "__qualname__")
    return [name for name in sorted(dir(owner)) if name not in hidden and callable(getattr(owner, name))]


FUNCTIONS = list(exports())
CLASSES = tuple(member for member in FUNCTIONS if isinstance(member, type))


class Program:
    def __init__(self, data):
        self.data = data
        self.position = 0
        self.results = []
        self.constants = []

    def byte(self):
        self.position += 1
        return self.data[self.position - 1] if self.position <= len(self.data) else 0

    def pick(self, choices):
        return choices[(self.byte() if len(choices) < 256 else self.byte() * 256 + self.byte()) % len(choices)]

    def buffer(self):
        kind = self.byte()
        data = self.pick(ENCODINGS) if kind % 2 else bytes([self.byte()]) * self.pick(SIZES)
        kind = kind // 2 % 8
        if kind < 4:
            self.constants.append((guard(data), data))
            return self.constants[-1][0]
        if kind < 7:
            return guard(bytearray(data))
        return memoryview(bytearray(b"-" + data))[1:] if self.byte() % 2 else array.array("I", data[: len(data) & ~3])

    def ours(self):
        made = [result for result in self.results if isinstance(result, CLASSES)]
        return self.pick(made) if made and self.byte() % 2 else self.pick(MAKERS)()

    def value(self, depth=0):
        kind = self.byte() % 12
        if kind < 4:
            return self.buffer()
        if kind < 7:
            return self.ours()
        if kind == 7 and self.results:
            return self.pick(self.results)
        if kind == 8 and depth < 2:
            return self.pick((list, tuple))(self.value(depth + 1) for _ in range(self.byte() % 5))
        return self.pick(ODDITIES if kind == 9 else INTEGERS)

    def call(self):
        kind = self.byte() % 8
        if kind == 0:
            operands = [self.ours(), self.value()]
            if self.byte() % 2 and not isinstance(operands[1], (bytes, bytearray, str, list, tuple, array.array)):
                operands.reverse()
            return self.pick(OPERATORS)(*operands)
        if kind < 4:
            owner = self.ours()
            function = getattr(owner, self.pick(methods(owner)))
        else:
            function = self.pick(FUNCTIONS)
        shape = self.byte()
        arguments = [self.value() for _ in range((0, 1, 1, 2, 2, 3, 4, 5, 6, 1, 2, 3, 1, 2, 0, 9)[shape % 16])]
        keywords = {self.pick(KEYWORDS): self.value() for _ in range((0, 0, 0, 0, 0, 1, 1, 2)[shape // 32])}
        return function(*arguments, **keywords)


def calls(data):
    program = Program(data[:120])
    while program.position < len(program.data):
        try:
            program.results.append(program.call())
        except REFUSALS:
            continue
    assert all(given == original for given, original in program.constants), "bytes were modified"


PARSERS = [(calls, [bytes([4, index % 256, shape, 0, 1, 0]) for index in range(len(FUNCTIONS)) for shape in (1, 3)])]
