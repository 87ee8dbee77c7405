"""The cycle meter against the reference one, tools/cycles.py beside the public vectors."""

import importlib.util
import struct
from pathlib import Path

import pytest
import unicorn
from elftools.elf.elffile import ELFFile

from microsecp_host.build import build_bare, core_sources
from microsecp_host.emulator import board as board_module
from microsecp_host.emulator import meter
from microsecp_host.emulator.machine import CpuError, Machine, measure_spans
from support import stepped

SIGN_AND_VERIFY = """
import microsecp, time
def work():
    key = microsecp.PrivateKey(b'k' * 32)
    start = time.ticks_cpu()
    key.public_key().verify_ecdsa(key.sign_ecdsa(b'd' * 32), b'd' * 32)
    sorted(str(n * n // 7) for n in range(50))
    return time.ticks_diff(time.ticks_cpu(), start)
work()
import gc
gc.collect()
"""


@pytest.fixture(scope="module")
def reference(vectors):
    path = vectors.parent / "tools" / "cycles.py"
    if not path.is_file():
        pytest.skip(f"no reference meter at {path}")
    spec = importlib.util.spec_from_file_location("cycles", path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def marked_program(core):
    hashing = [path for path in core_sources() if path.name.startswith(("sha256", "u256", "kernels"))]
    return build_bare(core, [Path(__file__).with_name("marked.c"), *hashing])


@pytest.mark.parametrize("core", ["m3", "rv32"])
def test_a_bare_program_costs_what_the_reference_says(reference, core):
    elf = marked_program(core)
    with elf.open("rb") as file:
        expected = reference.Meter(ELFFile(file)).run()
    spans = measure_spans(core, elf)
    assert list(spans) == ["multiply", "divide", "copy", "hash"]
    for name, span in spans.items():
        assert span.instructions == expected[name].instructions
        assert span.cycles == pytest.approx(expected[name].cycles, abs=3)


@pytest.mark.parametrize("name", ["stm32f103ze", "rv32"])
def test_the_cycle_counter_agrees_with_the_reference(reference, name):
    board = stepped.boot(name)
    core = board.machine.core
    with marked_program(core).open("rb") as file:
        judge = reference.Meter(ELFFile(file))
    judge.cpu, judge.span = board.cpu, reference.Span()
    board.cpu.hook_add(unicorn.UC_HOOK_BLOCK, judge.on_block)
    board.cpu.ctl_flush_tb()  # code that is already translated would not call the new hook
    stepped.run(board, SIGN_AND_VERIFY)

    def both(expression):
        before = judge.span.cycles
        return stepped.evaluate(board, expression), judge.span.cycles - before

    (counted, judged), (_, overhead) = both("work() + work()"), both("0 and work() + work()")
    assert counted > 2_000_000
    assert counted == pytest.approx(judged - overhead, rel=0.01)
    assert len(judge.blocks) > 1000
    for (address, size), block in judge.blocks.items():
        assert meter.price(core, bytes(board.cpu.mem_read(address, size)), address) == block.cycles, hex(address)


@pytest.mark.parametrize("name", ["stm32f103ze", "rv32"])
def test_a_count_does_not_depend_on_where_the_cpu_was_stopped(name, monkeypatch):
    def count(slice_seconds):
        monkeypatch.setattr(board_module, "SLICE", slice_seconds)
        board = stepped.boot(name)
        stepped.run(board, SIGN_AND_VERIFY)
        return stepped.evaluate(board, "work()")

    assert count(2e-6) == pytest.approx(count(0.01), abs=1)  # the counter drops fractions of a cycle


def test_new_code_at_an_old_address_gets_a_new_price():
    machine = Machine("rv32")
    machine.map(0x1000, 0x1000)
    costs = []
    for instruction in (0x02B5_0533, 0x02B5_4533):  # mul, then div, of a0 by a1
        machine.cpu.mem_write(0x1000, struct.pack("<II", instruction, 0x8067))
        machine.cpu.ctl_remove_cache(0x1000, 0x2000)
        before = machine.meter.cycles
        costs.append((machine.call(0x1000, 42, 6), machine.meter.cycles - before))
    assert costs == [(252, 4), (7, 36)]
    assert sorted(block.cycles for block in machine.meter.blocks()) == [4, 36]


def test_the_m3_has_no_umaal_and_an_endless_loop_is_cut_short():
    machine = Machine("m3")
    machine.map(0x1000, 0x1000).write(struct.pack("<4H", 0xFBE2, 0x0163, 0x4770, 0xE7FE))
    with pytest.raises(CpuError, match="faulted"):
        machine.call(0x1000)
    with pytest.raises(CpuError, match="did not return"):
        machine.call(0x1006, cycles=1000)
