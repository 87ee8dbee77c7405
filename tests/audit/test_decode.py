"""The probe works out addresses from instructions. Unicorn, running the same random instructions, must agree."""

import ctypes
import random

import pytest
import unicorn

from microsecp_host.emulator.machine import Machine
from microsecp_host.trace.unicorn_session import REGISTER_IDS, decoder

CODE = 0x8_0000
NO_REGISTER = 255


class Effect(ctypes.Structure):
    _fields_ = (
        ("offset", ctypes.c_uint32),
        *((name, ctypes.c_uint8) for name in ("base", "index", "shift", "size", "writes")),
        ("slow_operands", ctypes.c_uint32),
    )


def random_thumb(source):
    first = source.choice((source.randrange(0xE800), 0xE800 | source.getrandbits(9), 0xF800 | source.getrandbits(10)))
    if first >> 8 == 0xF9:
        first |= 0x10  # the stores there are Neon's, which Unicorn runs although the M3 has none
    # Most encodings want the middle bits of the second half clear, and a table branch wants its top ones set.
    second = source.getrandbits(16) & source.choice((0xFFFF, 0xF03F, 0x5FFF))
    if source.random() < 0.03:
        first, second = 0xE8D0 | first & 15, 0xF000 | second & 31
    return first | second << 16


def random_riscv(source):
    word = source.getrandbits(32)
    return source.choice((word, word & ~0x7F | source.choice((0x03, 0x23))))


def is_comparable(core, word, found):
    if core == "rv32":
        return word & 0x7F != 0x2F  # an atomic both reads and writes
    if word & 0xFFC0 in (0xE800, 0xE980):
        return False  # SRS and RFE, which Unicorn runs although the M3 has neither
    # An IT runs together with its block. The PC is neither a valid index nor the base of a store.
    return word >> 8 & 0xFF != 0xBF and found.index != 15 and not (found.writes and found.base == NO_REGISTER)


@pytest.mark.parametrize(("core", "generate"), [("m3", random_thumb), ("rv32", random_riscv)])
def test_addresses_agree_with_unicorn(core, generate):
    source = random.Random(1)
    machine = Machine(core)
    machine.map(0, 1 << 20)
    cpu, seen, checked = machine.cpu, [], 0

    def on_access(_cpu, kind, address, size, *_):
        seen.extend((address + byte, kind == unicorn.UC_MEM_WRITE) for byte in range(size))

    cpu.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, on_access)
    fresh = cpu.context_save()
    for count in range(4000):
        word, pc = generate(source), CODE + 10 * count
        values = [source.randrange(0x1000, 0x8000, 8) for _ in range(15 if core == "m3" else 32)]
        values[0] *= core == "m3"
        cpu.context_restore(fresh)
        for register, value in zip(REGISTER_IDS[core], values, strict=False):
            cpu.reg_write(register, value)
        cpu.mem_write(pc, word.to_bytes(4, "little"))
        seen.clear()
        try:
            cpu.emu_start(pc | machine.thumb, 0xFFFF_FFF0, count=1)
        except unicorn.UcError:
            continue
        found = Effect()
        decoder(core)(ctypes.byref(found), ctypes.c_uint32(word), pc)
        if seen and is_comparable(core, word, found):
            base, index = (0 if number == NO_REGISTER else values[number] for number in (found.base, found.index))
            start = (base + (index << found.shift) + found.offset) % 2**32
            assert set(seen) == {(start + byte, found.writes) for byte in range(found.size)}, hex(word)
            checked += 1
    assert checked > 1000
