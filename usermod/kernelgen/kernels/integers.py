"""Kernels on plain 256-bit integers, from which the scalar arithmetic is built."""

from dataclasses import replace

from kernelgen.contract import U256, WORD, WORD_MAX, Congruent, Kernel, Parameter, Role
from kernelgen.ir import Array, Builder, Value
from kernelgen.kernels.bignum import multiply_add_word


def _add(builder: Builder, r: Array, a: Array, b: Array) -> Value:
    carry = None
    for index in range(8):
        r[index], carry = builder.add_carry(a[index], b[index], carry)
    assert carry
    return builder.carry_bit(carry)


def _subtract(builder: Builder, r: Array, a: Array, b: Array) -> Value:
    borrow = None
    for index in range(8):
        r[index], borrow = builder.sub_borrow(a[index], b[index], borrow)
    assert borrow
    return -builder.borrow_mask(borrow) if builder.has_carry_flag else borrow


def _multiply_add(_: Builder, r: Array, a: Array, factor: Value) -> Value:
    carry: list[Value] = []
    for index in range(8):
        r[index], *carry = multiply_add_word(a[index], factor, r[index], *carry)
    return carry[0]


ADD = Kernel(
    "words_add",
    "r + 2^256·result = a + b",
    (Parameter("r", U256, Role.OUTPUT), Parameter("a", U256), Parameter("b", U256)),
    _add,
    lambda r, a, b, carry: [Congruent(U256.value([*r, carry]) - U256.value(a) - U256.value(b))],
    returns=(0, 1),
)
SUBTRACT = replace(
    ADD,
    name="words_sub",
    summary="r − 2^256·result = a − b",
    describe=_subtract,
    claims=lambda r, a, b, borrow: [Congruent(U256.value([*r, -borrow]) - U256.value(a) + U256.value(b))],
)
MULTIPLY_ADD = Kernel(
    "words_mul_add",
    "r + 2^256·result = r + a·b",
    (Parameter("r", U256, Role.UPDATED), Parameter("a", U256), Parameter("b", WORD, Role.WORD)),
    _multiply_add,
    lambda old, r, a, b, top: [Congruent(U256.value([*r, top]) - U256.value(old) - U256.value(a) * b[0])],
    returns=(0, WORD_MAX),
)
KERNELS = [ADD, SUBTRACT, MULTIPLY_ADD]
