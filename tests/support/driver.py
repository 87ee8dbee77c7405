"""Calls kernels and core functions in a compiled program, on an emulated core or on this computer."""

import functools
import struct
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from kernelgen.catalog import CORES, kernels_for
from kernelgen.contract import Role
from microsecp_host import paths
from microsecp_host.build import build_bare
from microsecp_host.build.usermod import core_sources
from microsecp_host.emulator.machine import Machine
from microsecp_host.lx7 import qemu
from support.tools import require_target

# A letter for the result, then for each parameter: v for none, w for a word, p for a pointer.
FUNCTIONS = {
    "set_term": "vpwpp",
    "cross": "vwpppww",
    "scalar_mul": "vppp",
    "scalar_split": "vpp",
    "scalar_sqrt": "wpp",
    "u256_divide_mod": "vppppw",
    "affine_from_x_var": "wppw",
    "point_from_affine": "vpp",
    "point_set_infinity": "vp",
    "point_to_affine": "wpp",
    "point_add": "vppp",
    "point_add_affine_var": "vppp",
    "point_double": "vpp",
    "point_equal": "wpp",
    "blinding_set": "vpp",
    "mul_generator": "vppp",
    "mul_generator_x": "vppp",
    "mul_point": "vppp",
    "mul_double_var": "vpppp",
    "mul_sum_var": "vpppw",
    "rfc6979_nonce": "vppppw",
    "fe_from_u256": "vpp",
    "fe_sub_loose": "vppp",
    "fe_three_halves": "vpp",
}
SOURCES = """ct u256 inverse scalar scalar_sqrt field formulas point multiples wnaf chain
mul_generator mul_point mul_var rfc6979 sha256 sha256_block"""
ABSENT = 0xAB5E47  # the result of a kernel that the build leaves out
CALL = struct.Struct("<9I")


@dataclass(frozen=True)
class Build:
    core: str  # m3, rv32, lx7 or host
    defines: tuple[str, ...] = ()

    def __str__(self):
        return "-".join((self.core, *(define.removeprefix("MSECP_") for define in self.defines)))

    def kernels(self):
        """Every kernel of this core, whether or not these options compile it."""
        name = "portable" if self.core == "host" else self.core
        return next(kernels_for(core) for core in CORES if core.name == name)


def _wrapper(name, shape, condition="1"):
    arguments = ", ".join(f"{'(void *)' if kind == 'p' else '(uint32_t)'}a[{i}]" for i, kind in enumerate(shape[1:]))
    call = f"msecp_{name}({arguments})"
    body = f"return {call};" if shape[0] == "w" else f"{call}; return 0;"
    guarded = f"#if {condition}\n{body}\n#else\nreturn {ABSENT};\n#endif"
    return f"static uint32_t call_{name}(const uintptr_t *a) {{\n{guarded}\n}}"


@functools.cache
def _program(build):
    if build.core == "lx7":
        require_target("lx7")
    wrappers = {name: _wrapper(name, shape) for name, shape in FUNCTIONS.items()}
    for kernel in build.kernels():
        shape = "vw"[bool(kernel.returns)] + "".join("pw"[p.role is Role.WORD] for p in kernel.parameters)
        wrappers[kernel.name] = _wrapper(kernel.name, shape, kernel.condition)
    table = f"wrapper wrappers[] = {{{', '.join(f'call_{name}' for name in wrappers)}}};"
    sources = [s for s in core_sources() if s.parent.name == "generated" or s.stem in SOURCES.split()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "calls.h").write_text("\n".join([*wrappers.values(), table, ""]))
        driver = folder / "driver.c"
        driver.write_bytes(Path(__file__).with_suffix(".c").read_bytes())
        flags = ("-O2", f"-I{paths.source_root() / 'ports'}", *(f"-D{define}" for define in build.defines))
        compiler = "gcc" if build.core == "lx7" else "zig"
        program = build_bare(build.core, [driver, *sources], compiler=compiler, flags=flags, roots={"driver": folder})
    return program, {name: index for index, name in enumerate(wrappers)}


@dataclass(frozen=True)
class Place:
    """Some bytes of a batch, which can be read once it has run."""

    batch: "Batch"
    offset: int
    size: int

    def bytes(self):
        return self.batch.memory[self.offset : self.offset + self.size]

    def numbers(self, size=32, signed=False):
        data = self.bytes()
        return tuple(int.from_bytes(data[i : i + size], "little", signed=signed) for i in range(0, len(data), size))


class Batch:
    def __init__(self, build):
        self.build = build
        self.program, self.functions = _program(build)
        self.memory = bytearray(16)
        self.calls = bytearray()

    def put(self, data):
        """Takes bytes, or how many zeros."""
        data = bytes(data)
        place = Place(self, len(self.memory), len(data))
        self.memory += data + bytes(-len(data) % 8)
        return place

    def numbers(self, *values):
        return self.put(b"".join(value.to_bytes(32, "little") for value in values))

    def call(self, name, *arguments):
        """Returns a function that gives the result, once the batch has run."""
        pointers = sum(isinstance(argument, Place) << i for i, argument in enumerate(arguments))
        words = [argument.offset if isinstance(argument, Place) else argument % 2**32 for argument in arguments]
        at = len(self.calls)
        self.calls += CALL.pack(self.functions[name], pointers, *words, *[0] * (7 - len(words)))
        return lambda: CALL.unpack_from(self.memory, len(self.memory) - len(self.calls) + at)[-1]

    def run(self):
        size = len(self.memory) + len(self.calls)
        struct.pack_into("<3I", self.memory, 0, size, len(self.memory), len(self.calls) // CALL.size)
        request = bytes(self.memory + self.calls)
        if self.build.core in ("host", "lx7"):
            command = qemu.command(self.program) if self.build.core == "lx7" else [self.program]
            self.memory = subprocess.run(command, input=request, capture_output=True, check=True, timeout=600).stdout
        else:
            machine = Machine(self.build.core)
            machine.load(self.program)
            machine.cpu.mem_write(machine.symbols["batch"], request)
            machine.call("main")
            self.memory = bytes(machine.cpu.mem_read(machine.symbols["batch"], size))
