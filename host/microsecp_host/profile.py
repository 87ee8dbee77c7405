"""Where an operation's cycles go, and which bytes of code and tables it touches, on an emulated core."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from microsecp_host import boards, progress
from microsecp_host.build import Image, Options, build_image
from microsecp_host.errors import MicrosecpError
from microsecp_host.trace.program import Program
from microsecp_host.trace.records import Event, Kind, Phase
from microsecp_host.trace.tracer import Request, Snippet, Tracer

CACHE_LINE = 32
SRAM_SECTIONS = (".iram1", ".dram1")

# Files of the core that are neither the curve nor a hash: text encodings, and the steps of protocols.
NOT_WORK = ("base58", "base64", "bech32", "bip32", "bip39", "bip324", "json", "nip44", "text")
# These count for whichever kind of code called them.
HELPERS = ("mem", "__", "msecp_wipe", "msecp_declassify")

# The operation's name comes in as the snippet's secret, so one snippet serves them all.
OPERATION = Snippet(
    "the operation",
    setup="""
        from microsecp import _bench
        name = "".join(map(chr, secret))
        if name not in _bench.names():
            raise ValueError("choose from " + ", ".join(_bench.names()))
        function, arguments = _bench.prepare(name)
        gc.collect()
    """,
    run="function(*arguments)",
)


@dataclass
class Share:
    """One function or table."""

    name: str
    cycles: float = 0
    calls: int = 0
    touched: int = 0  # bytes


@dataclass(frozen=True)
class Profile:
    functions: list[Share]  # the costliest first; a function's cycles are its own, without its callees'
    tables: list[Share]
    touched: int  # bytes of code and tables, in whole cache lines
    repeated: int  # those of them in which something is read more than once
    repeated_from_flash: int  # and of those, what is not in the sections that an ESP32 loads into SRAM
    stack: int
    work: int  # the cycles spent on the curve and in hashes and ciphers

    @property
    def cycles(self) -> int:
        return round(sum(share.cycles for share in self.functions))


def _lines(ranges: Iterable[tuple[int, int]]) -> set[int]:
    return {line for at, size in ranges for line in range(at // CACHE_LINE, (at + size - 1) // CACHE_LINE + 1)}


def _pricing(program: Program) -> tuple[Callable[[Event], float], int]:
    """A block's cycles, and what a taken branch adds."""
    if program.core == "lx7":
        return lambda block: block.value, 0
    from microsecp_host.emulator import meter

    start = program.extent(writable=False).start

    def price(block: Event) -> float:
        offset = block.pc - start
        return meter.price(program.core, program.flash[offset : offset + block.size], block.pc)

    return price, meter.TAKEN_BRANCH


def _shares(program: Program, ranges: Iterable[tuple[int, int]]) -> dict[str, Share]:
    covered = {address for at, size in ranges for address in range(at, at + size)}
    return {name: Share(name, touched=size) for name, size in Counter(map(program.name_at, covered)).items()}


def _is_work(program: Program, address: int) -> bool | None:
    """None for a helper."""
    if program.name_at(address).startswith(HELPERS):
        return None
    unit = program.unit_at(address)
    return unit.parent.name in ("core", "generated") and unit.stem not in NOT_WORK


def summarise(program: Program, phase: Phase) -> Profile:
    flash = program.extent(writable=False)
    blocks: Counter[Event] = Counter()
    jumps: Counter[int] = Counter()  # by the address of the jump's last byte
    reads: Counter[tuple[int, int]] = Counter()
    kind_at = cache(partial(_is_work, program))
    price, taken_branch = _pricing(program)
    price = cache(price)
    end, working, work = None, False, 0.0
    for event in phase.events():
        if event.kind == Kind.BLOCK:
            blocks[event] += 1
            if end not in (None, event.pc):
                jumps[end] += 1
                work += working * taken_branch
            end = event.pc + event.size
            kind = kind_at(event.pc)
            working = working if kind is None else kind
            work += working * price(event)
        elif event.kind == Kind.READ and event.value in flash:
            reads[event.value, event.size] += 1
    fetches = Counter({(block.pc, block.size): count for block, count in blocks.items()})

    functions = _shares(program, fetches)
    entries = {symbol.start for symbol in program.symbols}
    for block, count in blocks.items():
        share = functions[program.name_at(block.pc)]
        share.cycles += count * price(block)
        share.calls += count * (block.pc in entries)
    for address, count in jumps.items():
        functions[program.name_at(address - 1)].cycles += count * taken_branch

    repeated = _lines(place for place, count in (fetches + reads).items() if count > 1)
    in_sram = _lines((section.start, section.size) for section in program.sections(*SRAM_SECTIONS))
    return Profile(
        functions=sorted(functions.values(), key=lambda share: -share.cycles),
        tables=sorted(_shares(program, reads).values(), key=lambda share: -share.touched),
        touched=CACHE_LINE * len(_lines([*fetches, *reads])),
        repeated=CACHE_LINE * len(repeated),
        repeated_from_flash=CACHE_LINE * len(repeated - in_sram),
        stack=phase.call_stack,
        work=round(work),
    )


def profile(image: Image, operations: Sequence[str]) -> dict[str, Profile]:
    """Traces one call of each of the benchmark's operations, from Python."""
    program = Program(image.elf)
    tracer = Tracer(program, image.board.name, [OPERATION])
    profiles = {}
    with progress.task(f"Profiling on {image.board.name}", len(operations)) as task:
        for name in operations:
            (run,) = tracer.run([Request(OPERATION, name.encode(), list_events=True)])
            if run.error:
                raise MicrosecpError(f"cannot profile {name!r} on {image.board.name}: {run.error}")
            profiles[name] = summarise(program, run.run)
            task.advance()
    return profiles


def flash_working_sets(core: str, operations: Sequence[str]) -> dict[str, int]:
    """For rv32 or lx7: the bytes that each operation reads repeatedly from flash, placed as in an ESP32 image."""
    image = build_image(boards.get(core).name, Options(defines=("MSECP_IN_SRAM=1",)))
    return {name: found.repeated_from_flash for name, found in profile(image, operations).items()}
