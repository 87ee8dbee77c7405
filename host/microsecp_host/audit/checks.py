"""Runs each case on several secrets and compares what the processor did.

The first run, on a random secret, is the reference. In the others, whatever the code declassifies is replaced by the
reference's value. All that is public is then equal, so any difference that remains is due to the secret.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from microsecp_host import boards, progress
from microsecp_host.audit.case import GROUP_ORDER, HELPERS, Case, all_cases
from microsecp_host.audit.residue import Search
from microsecp_host.errors import MicrosecpError
from microsecp_host.trace.program import Program
from microsecp_host.trace.records import Event, Kind
from microsecp_host.trace.tracer import Request, Run, Tracer

STACK_LIMIT = 3072
RAM_PER_CASE = 4096  # a board loads no more cases at once than leave it room to run them
MOST_CASES = 255
LAMBDA = 0x5363AD4C_C05C30E0_A5261C02_8812645A_122E22EA_20816678_DF02967C_1B23BD72

# What the reference is compared with, in the order of their worth. None is a fresh random secret. An invalid key
# runs on like a valid one, since its validity is public and so replaced.
SECRETS: dict[str, int | None] = {
    "a random secret": None,
    "1": 1,
    "n - 1": GROUP_ORDER - 1,
    "0": 0,
    "2^256 - 1": 2**256 - 1,
    "(n + 1) / 2": (GROUP_ORDER + 1) // 2,
    "2^128": 2**128,
    "the endomorphism's lambda": LAMBDA,
    "a second random secret": None,
}

Check = Literal["branch", "address", "latency", "stack residue", "heap residue", "stack depth", "exception"]


@dataclass(frozen=True)
class Finding:
    check: Check
    detail: str


@dataclass
class Verdict:
    name: str
    present: bool = True  # a `small` image lacks the protocols
    stack: int = 0  # the most bytes of C stack that one call took
    public: list[tuple[int, int]] = field(default_factory=list)  # the address and size of each declassification
    findings: list[Finding] = field(default_factory=list)

    @property
    def is_clean(self) -> bool:
        return self.present and not self.findings


def _make_secret(case: Case, value: int | None, source: random.Random) -> bytes:
    if value is None:
        return source.randbytes(case.size)
    return (value.to_bytes(32, "big") * (case.size // 32 + 1))[-case.size :]


def _first_difference(program: Program, reference: Run, other: Run) -> Finding:
    last_block = Event(Kind.BLOCK, 1, 0, 0)
    for ours, theirs in zip_longest(reference.run.events(), other.run.events(), fillvalue=last_block):
        if ours == theirs:
            last_block = ours if ours.kind == Kind.BLOCK else last_block
        elif ours[:3] == theirs[:3] and ours.kind == Kind.OPERANDS:
            return Finding("latency", f"a long multiply or a divide takes a secret in {program.describe(ours.pc)}")
        elif ours[:3] == theirs[:3] and ours.kind != Kind.BLOCK:
            return Finding("address", f"an address depends on the secret in {program.describe(ours.pc)}")
        else:
            break
    # Otherwise the block's last instruction went two ways, or a conditional instruction within it ran only once.
    within = [event.pc for event in (ours, theirs) if event.kind != Kind.BLOCK]
    place = program.describe(min(within, default=last_block.pc + last_block.size - 1))
    return Finding("branch", f"a branch depends on the secret in {place}")


def _stack_residue(reference: Run, other: Run) -> int:
    """How many words that the operation left on the stack depend on the secret, whatever their form."""
    if reference.run.stack == other.run.stack:
        return 0
    dumps = (reference.setup.stack, reference.run.stack, other.setup.stack, other.run.stack)
    words = zip(*(memoryview(dump).cast("I") for dump in dumps), strict=True)
    return sum(ours != theirs and (ours != old or theirs != their_old) for old, ours, their_old, theirs in words)


class Auditor:
    """Audits the cases that are loaded into one boot of the image."""

    def __init__(self, program: Program, board: str, cases: Sequence[Case], source: random.Random) -> None:
        self.program = program
        self.cases = cases
        self.tracer = Tracer(program, board, cases, HELPERS)
        self.random = source

    def check(self, secrets: Sequence[str]) -> list[Verdict]:
        requests = [Request(case, _make_secret(case, None, self.random), dump_ram=True) for case in self.cases]
        references = self.tracer.run(requests)
        verdicts = [
            self._examine(case, request.secret, run)
            for case, request, run in zip(self.cases, requests, references, strict=True)
        ]
        for label in secrets:
            if not any(verdict.is_clean for verdict in verdicts):
                break
            replays = [
                Request(case, _make_secret(case, SECRETS[label], self.random), replay=reference)
                for case, reference in zip(self.cases, references, strict=True)
            ]
            for index, other in enumerate(self.tracer.run(replays)):
                if verdicts[index].is_clean:
                    found = self._compare(requests[index], references[index], replays[index].secret, other)
                    verdicts[index].findings += [Finding(f.check, f"{f.detail}, with {label}") for f in found]
        return verdicts

    def _examine(self, case: Case, secret: bytes, run: Run) -> Verdict:
        """What the reference shows by itself."""
        verdict = Verdict(case.name, stack=run.run.call_stack)
        if run.error:
            verdict.present = not run.error.startswith("ImportError")
            verdict.findings = [Finding("exception", run.error)] if verdict.present else []
            return verdict
        verdict.public = [(public.caller, len(public.data)) for public in run.run.public]
        if verdict.stack > STACK_LIMIT:
            verdict.findings.append(Finding("stack depth", f"{verdict.stack} bytes; the limit is {STACK_LIMIT}"))
        derived = case.derive(secret, run.result) if case.derive else {}
        shown = dict(zip(case.secrets, run.shown, strict=False))
        search = Search({**shown, **derived, "secret": secret}, self.tracer.script)
        if found := search.find(run.run.stack):
            verdict.findings.append(Finding("stack residue", f"the stack holds {', '.join(found)}"))
        elif found := search.find(run.cleanup.ram):
            verdict.findings.append(Finding("heap residue", f"after every wipe, RAM holds {', '.join(found)}"))
        return verdict

    def _compare(self, request: Request, reference: Run, secret: bytes, other: Run) -> list[Finding]:
        if reference.run.digest != other.run.digest:
            # A leak in one case can move the heap under the next, so only a case run alone counts.
            (reference,) = self.tracer.run([Request(request.snippet, request.secret, list_events=True)])
            (other,) = self.tracer.run([Request(request.snippet, secret, replay=reference, list_events=True)])
            if reference.run.digest != other.run.digest:
                return [_first_difference(self.program, reference, other)]
        if words := _stack_residue(reference, other):
            return [Finding("stack residue", f"{words} words left on the stack depend on the secret")]
        return []


def audit(
    elf: Path,
    board: str,
    cases: Sequence[Case] | None = None,
    *,
    secrets: Sequence[str] = tuple(SECRETS),
    seed: int = 0,
) -> list[Verdict]:
    """Audits an image that runs on the named emulated board. `secrets` are keys of SECRETS."""
    cases = all_cases() if cases is None else cases
    program, source, verdicts = Program(elf), random.Random(seed), []
    ram = boards.get(board).ram_size
    at_once = ram // RAM_PER_CASE if ram else MOST_CASES
    with progress.task(f"Auditing on {board}", len(cases)) as task:
        for start in range(0, len(cases), at_once):
            batch = cases[start : start + at_once]
            verdicts += Auditor(program, board, batch, source).check(secrets)
            task.advance(len(batch))
    if not any(verdict.present for verdict in verdicts):
        raise MicrosecpError(f"{elf} has none of the operations to audit")
    return verdicts
