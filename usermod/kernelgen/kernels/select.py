"""Kernels that read one entry of a table by touching all of them. Entry i is chosen by a selector of 2^(31 − i)."""

from dataclasses import replace
from functools import partial

from kernelgen.contract import WORD, WORD_MAX, Claim, Congruent, Kernel, Limbs, Number, Parameter, Role
from kernelgen.ir import Array, Builder, Value

POINT_WORDS = 16
POINT_COUNTS = (8, 16, 32)
MULTIPLES = 8  # entries of three field elements each, as in core/multiples.h


def _words(name: str, count: int) -> Limbs:
    return Limbs(name, ((0, WORD_MAX),) * count, 32)


def _chosen(r: list[Number], table: list[Number], selector: Number, stride: int) -> list[Claim]:
    entry = next(index for index in range(32) if selector - (1 << (31 - index)) == selector * 0)
    return [Congruent(word - table[entry * stride + index]) for index, word in enumerate(r)]


def _select_point(unroll: int, b: Builder, r: Array, table: Array, count: Value, selector: Value) -> None:
    cursor = table.pointer
    end = cursor + count * (4 * POINT_WORDS)
    kept = [b.emit("constant", 0) for _ in r]
    with b.loop([*kept, cursor, selector, end], cursor, end, idle=[r.pointer] if len(r) < POINT_WORDS else []):
        for entry in range(unroll):
            with b.top_bit(selector) as condition:
                for start in range(0, len(r), b.loads_together):
                    group = range(start, min(start + b.loads_together, len(r)))
                    candidates = [b.emit("load", cursor, 4 * (entry * POINT_WORDS + index), 32) for index in group]
                    b.update_if(condition, [kept[index] for index in group], candidates)
        b.update(cursor, cursor + 4 * unroll * POINT_WORDS)
    r.store(kept)


def _select_element(b: Builder, r: Array, table: Array, selector: Value) -> None:
    conditions = [b.sign_condition(selector << entry) for entry in range(MULTIPLES)]
    for index in range(len(r)):
        kept = b.emit("constant", 0)
        for entry, condition in enumerate(conditions):
            kept = b.keep_if_negative(kept, table[3 * len(r) * entry + index], condition)
        r[index] = kept


def kernels(point_words: int, element_words: int) -> list[Kernel]:
    """One pass over a table of points reads `point_words` words of each."""
    selector = Parameter("selector", WORD, Role.WORD)
    point = Kernel(
        "select_point",
        f"r = the first {point_words} words of the chosen one of 8, 16 or 32 points",
        (
            Parameter("r", _words("entry", point_words), Role.OUTPUT),
            Parameter("table", _words("table", (max(POINT_COUNTS) - 1) * POINT_WORDS + point_words)),
            Parameter("count", WORD, Role.WORD),
            selector,
        ),
        partial(_select_point, 8),
        lambda r, table, _, selector: _chosen(r, table, selector[0], POINT_WORDS),
        condition="!MSECP_SMALL",
        hot=True,
        cases=tuple({"count": n, "selector": 1 << (31 - index)} for n in POINT_COUNTS for index in range(n)),
    )
    element = Kernel(
        "select_element",
        "r = the chosen one of 8 field elements, which lie three apart",
        (
            Parameter("r", _words("entry", element_words), Role.OUTPUT),
            Parameter("table", _words("table", (3 * MULTIPLES - 2) * element_words)),
            selector,
        ),
        _select_element,
        lambda r, table, selector: _chosen(r, table, selector[0], 3 * element_words),
        condition="!MSECP_SMALL",
        hot=True,
        cases=tuple({"selector": 1 << (31 - index)} for index in range(MULTIPLES)),
    )
    compact = replace(point, name="select_point_compact", describe=partial(_select_point, 1), condition="MSECP_SMALL")
    return [point, element, compact]
