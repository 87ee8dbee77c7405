"""Moves independent instructions into the delay after a load or a multiply.

The cycle model does not charge these delays, but the ESP32 cores do.
"""

from itertools import pairwise

from kernelgen.allocate import STACK, Step

LATE_RESULT = ("load", "mul", "mulhu", "mulhs")
BARRIERS = ("loop", "repeat", "return")
WINDOW = 24


def stalls(before: Step, after: Step) -> bool:
    return before.name in LATE_RESULT and before.outs[0] in after.ins


def count_stalls(steps: list[Step]) -> int:
    return sum(stalls(before, after) for before, after in pairwise(steps))


def _address(step: Step) -> object:
    """Two accesses can meet only if this is equal. Arrays may alias, so all of them count as one."""
    base, offset = step.ins[-3:-1]
    return offset if base == STACK else "array"


def _must_keep_order(first: Step, second: Step) -> bool:
    names = {first.name, second.name}
    if names.intersection(BARRIERS):
        return True
    if "store" in names and names <= {"load", "store"} and _address(first) == _address(second):
        return True
    return any(name in second.ins + second.outs for name in first.outs) or any(
        name in first.ins for name in second.outs
    )


def _move_into_delay(steps: list[Step], gap: int) -> None:
    """Looks on both sides of the stall between steps gap - 1 and gap for a step that can go there."""
    for distance in range(1, WINDOW):
        for source in (gap + distance, gap - 1 - distance):
            if not 0 < source < len(steps) - 1:
                continue
            filler = steps[source]
            passed = steps[gap:source] if source > gap else steps[source + 1 : gap]
            leaves_stall = stalls(steps[source - 1], steps[source + 1])
            if leaves_stall or stalls(steps[gap - 1], filler) or stalls(filler, steps[gap]):
                continue
            if not any(_must_keep_order(other, filler) for other in passed):
                steps.insert(gap if source > gap else gap - 1, steps.pop(source))
                return


def fill_delays(steps: list[Step]) -> list[Step]:
    steps = list(steps)
    for gap in range(1, len(steps)):
        if stalls(steps[gap - 1], steps[gap]):
            _move_into_delay(steps, gap)
    return steps
