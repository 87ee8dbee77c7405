"""Runs one function on a board over many inputs, in few round trips."""

import ast
import textwrap

P = 2**256 - 2**32 - 977
N = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141

# Both profiles on the Cortex-M3, and every other core.
ALL_TARGETS = ("unix", "rv32", "stm32f103ze", "stm32f103cb", "lx7")

# The most source text in one request, which the smallest board must hold while it compiles it.
REQUEST_SIZE = 1200

RUNNER = """
from microsecp import *
def each(cases):
    for case in cases:
        try:
            result = run(*case)
        except (TypeError, ValueError, OSError) as error:
            result = "%s: %s" % (type(error).__name__, error)
        print(repr(result))
"""


def to_bytes(*values):
    return b"".join(value.to_bytes(32, "big") for value in values)


def apply(board, function, cases):
    """The result of `run(*case)` for each case, or a text like "ValueError: …". `function` is the source of `run`."""
    board.exec(RUNNER + textwrap.dedent(function))
    results, request = [], ""
    for index, case in enumerate(cases, 1):
        request += f"{tuple(case)!r},"
        if len(request) > REQUEST_SIZE or index == len(cases):
            results += map(ast.literal_eval, board.exec(f"each([{request}])").splitlines())
            request = ""
    assert len(results) == len(cases) > 0
    return results


def assert_results(board, function, cases):
    """Each case is its arguments, then the expected result."""
    results = apply(board, function, [case[:-1] for case in cases])
    wrong = [(case, result) for case, result in zip(cases, results, strict=True) if result != case[-1]]
    assert not wrong, f"{len(wrong)} of {len(cases)} wrong, first {wrong[0]}"
