"""Register allocation. The whole future of a straight-line program is known, so it evicts what is wanted last."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kernelgen.ir import Op, Operand, Value

NEVER = 1 << 30
STACK = "sp"
ALWAYS_LONG = ("mla", "extract", "umull", "smull")
OVERWRITES_FIRST_INPUT = ("join", "keep_if_negative")


class OutOfRegistersError(Exception):
    """A strategy has too few registers for a loop, inside which nothing may be evicted."""


@dataclass
class Step:
    """An operation on registers."""

    name: str
    outs: tuple[str, ...]
    ins: tuple[str | int, ...]
    shift: tuple[str, int] | None = None
    sets_carry: bool = False
    keeps_carry: bool = False  # a carry is on its way past this step


@dataclass(frozen=True)
class Strategy:
    """The choices that the generator searches."""

    registers: tuple[str, ...]  # best first
    spill_cost: float = 2.0  # of evicting a value that must be stored, against one that can be fetched again
    prefetch: int = 0  # how many operations ahead to look for loads that can join one being made
    reserve: int = 1  # free registers that such loads leave alone
    patience: int = NEVER  # they may evict a value that is idle for this much longer
    cheap: tuple[str, ...] = ()  # registers whose loads and stores have short encodings
    keeps_pointers: bool = False  # spill a pointer, rather than the words that came through it


@dataclass
class Allocation:
    steps: list[Step] = field(default_factory=list)
    frame_words: int = 0
    moved: set[Value] = field(default_factory=set)  # to or from memory

    def written(self) -> set[str]:
        return {register for step in self.steps for register in step.outs}


class Allocator:
    def __init__(
        self,
        ops: list[Op],
        arguments: dict[Value, str],
        aliases: dict[Value, list[Value]],
        strategy: Strategy,
        moved: set[Value],
    ) -> None:
        """`aliases` gives, for each output pointer, the pointers whose words a store through it may overwrite.

        `moved` is from an earlier run, and says which values gain from a cheap register.
        """
        self.ops, self.aliases, self.strategy, self.moved = ops, aliases, strategy, moved
        self.register = dict(arguments)
        self.free = [name for name in strategy.registers if name not in arguments.values()]
        self.touched = set(arguments.values())
        self.uses: dict[Value, deque[int]] = defaultdict(deque)
        for index, op in enumerate(ops):
            for value in op.reads():
                self.uses[value].append(index)
        self.at_home: dict[Value, list[Value]] = {pointer: [] for pointer in arguments}
        for value in self.uses:
            if value.home:
                self.at_home[value.home.pointer].append(value)
        self.stack_slot: dict[Value, int] = {}
        self.free_slots: list[int] = []
        self.result = Allocation()
        self.now = 0
        self.carry_in_flight = False
        self.in_loop = False

    def run(self) -> Allocation:
        for op in self.ops:
            self.place(op)
            self.now += 1
        return self.result

    def place(self, op: Op) -> None:
        reads = [value for value in op.reads() if not value.is_flag]
        self.in_loop = op.name == "loop" or (self.in_loop and op.name != "keep")
        if op.name == "store":
            self.result.moved.add(reads[0])
            self.rescue_overwritten(op)
        fetched = [value for value in reads if value not in self.register]
        for value in fetched:
            self.fetch(value, reads)
        if any(value.constant is None for value in fetched):
            self.prefetch(reads)
        ins = [self.spell(value) for value in op.ins if not (isinstance(value, Value) and value.is_flag)]
        for value in op.reads():
            self.uses[value].popleft()
        if op.name == "evict":
            for value in reads:
                self.evict(value)
            return
        outs = [value for value in op.outs if not value.is_flag]
        self.place_results(op, reads, outs)
        if op.name in OVERWRITES_FIRST_INPUT:
            ins[0] = self.register[outs[0]]
        sets_carry = any(value.is_flag and self.uses[value] for value in op.outs)
        if any(value.is_flag for value in op.reads()):
            self.carry_in_flight = False
        if op.name != "keep":
            self.add(Step(op.name, tuple(self.register[value] for value in outs), tuple(ins), op.shift, sets_carry))
        self.carry_in_flight |= sets_carry
        self.release_dead(outs)

    def place_results(self, op: Op, reads: list[Value], outs: list[Value]) -> None:
        tied = op.name in OVERWRITES_FIRST_INPUT and outs[0] is not reads[0]
        if tied and self.next_use(reads[0]) != NEVER:
            self.assign(outs[0], self.take(reads))
            self.add(Step("move", (self.register[outs[0]],), (self.register[reads[0]],)))
        held = [self.register[value] for value in dict.fromkeys(reads)]
        self.release_dead(reads)
        short = op.name not in ALWAYS_LONG and not op.shift
        for value in (value for value in outs if value not in self.register):
            dying = [register for register in held if register in self.free]
            # Overwriting an input gives the short, two-address encodings.
            if dying and (tied or not self.strategy.cheap or (short and value not in self.moved)):
                self.assign(value, dying[0])
            else:
                self.assign(value, self.take(outs, value in self.moved or short, dying))

    def spell(self, operand: Operand) -> str | int:
        return operand if isinstance(operand, int) else self.register[operand]

    def add(self, step: Step) -> None:
        step.keeps_carry = self.carry_in_flight
        self.result.steps.append(step)

    def next_use(self, value: Value) -> int:
        """A pointer is also wanted when a word behind it is, unless that word is in a register."""
        own = self.uses[value][0] if self.uses[value] else NEVER
        behind = [word for word in self.at_home.get(value, ()) if self.uses[word]]
        if not behind:
            return own
        return min(own, NEVER - 1, *(self.uses[word][0] for word in behind if word not in self.register))

    def can_fetch_again(self, value: Value) -> bool:
        has_home = value.home is not None and value in self.at_home[value.home.pointer]
        return has_home or value.constant is not None or value in self.stack_slot

    def assign(self, value: Value, register: str) -> None:
        self.free.remove(register)
        self.touched.add(register)
        self.register[value] = register

    def release_dead(self, values: Iterable[Value]) -> None:
        for value in values:
            if self.next_use(value) == NEVER:
                if (register := self.register.pop(value, "")) in self.strategy.registers:
                    self.free.append(register)
                if value in self.stack_slot:
                    self.free_slots.append(self.stack_slot.pop(value))
                if value.home:
                    self.release_dead([value.home.pointer])

    def take(self, pinned: Sequence[Value], cheap: bool = True, dying: Sequence[str] = ()) -> str:
        """Names a free register, making one if need be."""
        if not self.free:
            candidates = [value for value in self.register if value not in pinned]
            if self.in_loop or not candidates:
                raise OutOfRegistersError
            self.evict(max(candidates, key=self.worth_evicting))
        return min(
            self.free,
            key=lambda name: (
                name not in self.touched,
                (name in self.strategy.cheap) != cheap,
                name not in dying,
                self.strategy.registers.index(name),
            ),
        )

    def worth_evicting(self, value: Value) -> float:
        return (self.next_use(value) - self.now) / (1 if self.can_fetch_again(value) else self.strategy.spill_cost)

    def evict(self, value: Value) -> None:
        if self.next_use(value) == NEVER - 1 and not self.strategy.keeps_pointers:
            self.at_home[value] = []  # its words are all in registers, and are spilled from now on
        elif not self.can_fetch_again(value):
            if not self.free_slots:
                self.free_slots.append(self.result.frame_words)
                self.result.frame_words += 1
            self.stack_slot[value] = self.free_slots.pop()
            self.result.moved.add(value)
            self.spill(self.register[value], 4 * self.stack_slot[value])
        self.free.append(self.register.pop(value))

    def spill(self, register: str, offset: int) -> None:
        """Goes in front of any loads just made, so as not to part them from those that follow."""
        steps, position = self.result.steps, len(self.result.steps)
        while position and steps[position - 1].name == "load":
            if register in steps[position - 1].outs or steps[position - 1].ins[:2] == (STACK, offset):
                break
            position -= 1
        steps.insert(position, Step("store", (), (register, STACK, offset, 32)))

    def fetch(self, value: Value, pinned: Sequence[Value]) -> None:
        if value in self.register:
            return
        source: tuple[str | int, ...]
        if value.constant is not None:
            name, source = "constant", (value.constant,)
        elif value in self.stack_slot:
            name, source = "load", (STACK, 4 * self.stack_slot[value], 32)
        else:
            assert value.home is not None
            pointer = value.home.pointer
            self.fetch(pointer, pinned)
            pinned = [*pinned, pointer]
            name, source = "load", (self.register[pointer], value.home.offset, value.home.bits)
        self.assign(value, self.take(pinned))
        self.add(Step(name, (self.register[value],), source))

    def prefetch(self, pinned: Sequence[Value]) -> None:
        """Neighbouring loads pipeline on the M3, and elsewhere they fill each other's delay."""
        pinned, horizon = list(pinned), self.now + 1 + self.strategy.prefetch
        for op in self.ops[self.now + 1 : horizon]:
            pinned += op.reads()
            for value in op.reads():
                if value in self.register or value.constant is not None or not self.can_fetch_again(value):
                    continue
                if value not in self.stack_slot and value.home and value.home.pointer not in self.register:
                    return
                if len(self.free) <= self.strategy.reserve:
                    victims = [v for v in self.register if v not in pinned and not self.at_home.get(v)]
                    victim = max(victims, key=self.worth_evicting, default=None)
                    if self.in_loop or victim is None or self.next_use(victim) < horizon + self.strategy.patience:
                        return
                    self.evict(victim)
                self.fetch(value, pinned)

    def rescue_overwritten(self, store: Op) -> None:
        """A store may land on an input that is still wanted, if the caller passed one array for both."""
        _, pointer, offset, _ = store.ins
        assert isinstance(pointer, Value)
        for other in self.aliases[pointer]:
            for value in list(self.at_home[other]):
                if value.home and value.home.offset == offset and self.uses[value]:
                    self.fetch(value, store.reads())
                    if value in self.at_home[other]:
                        self.at_home[other].remove(value)
