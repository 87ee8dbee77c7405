"""The architectures that the native module is built for."""

from dataclasses import dataclass

from microsecp_host.errors import MicrosecpError

MPY_VERSION = (6, 3)  # what MicroPython has loaded since 1.23
OLDEST_MICROPYTHON = "1.23"

# As MicroPython numbers them, in an .mpy header and in sys.implementation._mpy.
NUMBERED = (
    *(None, "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp"),
    *("xtensa", "xtensawin", "rv32imc", "rv64imc"),
)


@dataclass(frozen=True)
class Architecture:
    name: str
    core: str  # chooses the toolchain
    word_size: int
    flags: tuple[str, ...]
    clang_flags: tuple[str, ...] = ()
    gcc_flags: tuple[str, ...] = ()
    also_runs_on: tuple[str, ...] = ()
    constants_apart: bool = False  # where the memory for code cannot be read by the byte

    @property
    def number(self) -> int:
        return NUMBERED.index(self.name)


# The flags keep every absolute address in a word of its own, which is all that MicroPython's loader can adjust.
ARCHITECTURES = {
    architecture.name: architecture
    for architecture in (
        Architecture(
            "rv32imc", "rv32", 4, ("-march=rv32imc", "-fPIC", "-msmall-data-limit=0"), clang_flags=("-msave-restore",)
        ),
        Architecture("xtensawin", "lx7", 4, (), constants_apart=True),
        Architecture(
            "armv7m",
            "m3",
            4,
            (),
            clang_flags=("-mno-movt",),
            gcc_flags=("-mword-relocations",),
            also_runs_on=("armv7em", "armv7emsp", "armv7emdp"),
        ),
        Architecture("x64", "x64", 8, ("-fPIC", "-fno-stack-protector", "-fcf-protection=none")),
    )
}


def get(name: str) -> Architecture:
    """The build that runs on the architecture of that name."""
    name = name.strip().lower()
    for architecture in ARCHITECTURES.values():
        if name == architecture.name or name in architecture.also_runs_on:
            return architecture
    raise MicrosecpError(f"there is no native module for {name!r}; there is one for {', '.join(ARCHITECTURES)}")
