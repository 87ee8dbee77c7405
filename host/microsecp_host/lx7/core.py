"""The description of an LX7 core that both the compiler and the emulator work from.

It is QEMU's de233_fpu, an LX7 that lacks only the high multiplies, with those two instructions added.
"""

import re
from pathlib import Path

from microsecp_host.build import cache, sources
from microsecp_host.build.cache import BuildError

NAME = "de233_fpu"
FOLDER = f"target/xtensa/core-{NAME}"
INSTRUCTION_TABLES = f"{FOLDER}/xtensa-modules.c.inc"
HIGH_MULTIPLIES = {"muluh": 10, "mulsh": 11}  # the op2 field; otherwise they are encoded like MULL

QEMU = sources.SourcePackage(
    name="qemu",
    suite="bookworm",
    sha256="91aca71520040edc40b8d437aa3004dae614f58e286cf653ee8996c07af2962f",
    repository="https://gitlab.com/qemu-project/qemu.git",
    tag="v7.2.0",
    commit="b67b00e6b4c7831a3f5bc684bc0df7a9bfd1bd56",
)


def _replace_once(text: str, old: str, new: str) -> str:
    if text.count(old) != 1:
        raise BuildError(f"QEMU's description of {NAME} has changed: it should hold {old!r} once")
    return text.replace(old, new)


def _with_high_multiplies(tables: str) -> str:
    for name, op2 in HIGH_MULTIPLIES.items():
        encoders = "static xtensa_opcode_encode_fn Opcode_mull_encode_fns"
        tables = _replace_once(
            tables,
            encoders,
            f"static void encode_{name}(xtensa_insnbuf b) {{ b[0] = {op2 << 20 | 2 << 16}; }}\n"
            f"static xtensa_opcode_encode_fn {name}_encoders[] = {{ encode_{name}, 0, 0 }};\n{encoders}",
        )
        opcode = f"OPCODE_{name.upper()}"
        for anchor, added in (
            (
                "    Opcode_mull_encode_fns, 0, 0 },\n",
                f'  {{ "{name}", ICLASS_xt_mul32, 0, {name}_encoders, 0, 0 }},\n',
            ),
            ("  OPCODE_MULL,\n", f"  {opcode},\n"),
            ("return OPCODE_MULL;\n", f"if (Field_op2_Slot_inst_get (insn) == {op2}) return {opcode};\n"),
        ):
            tables = _replace_once(tables, anchor, anchor + added)
    return _replace_once(tables, "579, opcodes", f"{579 + len(HIGH_MULTIPLIES)}, opcodes")


def qemu_tree() -> Path:
    """QEMU's source with the changed core."""

    def make(folder: Path) -> None:
        tree = folder / "tree"
        sources.unpack_from_debian(QEMU, tree)
        tables, options = tree / INSTRUCTION_TABLES, tree / FOLDER / "core-isa.h"
        tables.write_text(_with_high_multiplies(tables.read_text(encoding="utf-8")), encoding="utf-8")
        text = re.sub(r"(XCHAL_HAVE_MUL32_HIGH\s+)0", r"\g<1>1", options.read_text(encoding="utf-8"))
        options.write_text(text, encoding="utf-8")

    return cache.folder("lx7", f"source-{identity()}", make) / "tree"


def identity() -> str:
    """Changes whenever what qemu_tree() holds does."""
    return cache.digest(QEMU.sha256, HIGH_MULTIPLIES)[:12]
