"""The usermod through MicroPython's CMake rules, with ESP-IDF's options and the P4's ilp32f ABI; and the boards."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from microsecp_host import boards, emulator, paths
from microsecp_host.build import Options, bare, images, sources, toolchain
from support.tools import require_tool

ROOT = paths.source_root()
P4_FLAGS = "-march=rv32imafc -mabi=ilp32f -ffreestanding -fbuiltin -ffunction-sections -fdata-sections -Og"
FLOAT_ABI, SINGLE = 0x6, 0x2


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    cmake, gcc = require_tool("cmake"), require_tool("riscv64-unknown-elf-gcc", "gcc-riscv64-unknown-elf")
    require_tool("ninja", "ninja-build")
    folder, tree = tmp_path_factory.mktemp("cmake"), sources.micropython()
    port = images.describe(boards.get("rv32"), tree, Options(compiler="gcc"))
    flags = [*bare.libc_flags(), *port.config_flags]
    (folder / "README.md").touch()  # how the rules recognise micropython-lib, of which we need nothing
    files = [*port.sources, *(unit.source for unit in port.libraries), ROOT / "ports/common/platform.c"]
    variables = {
        "CMAKE_SYSTEM_NAME": "Generic",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "CMAKE_EXPORT_COMPILE_COMMANDS": "ON",
        "CMAKE_C_COMPILER": gcc,
        "CMAKE_ASM_FLAGS": P4_FLAGS,
        "ESP_PLATFORM": "ON",
        "MICROPY_DIR": tree,
        "MICROPY_LIB_DIR": folder,
        "MICROPY_FROZEN_MANIFEST": ROOT / "firmware/manifest.py",
        "USER_C_MODULES": ROOT / "usermod/micropython.cmake",
        "PORT_SOURCES": ";".join(map(str, files)),
        "PORT_INCLUDES": ";".join(flag[2:] for flag in flags if flag.startswith("-I")),
        "PORT_DEFINES": ";".join(flag[2:] for flag in flags if flag.startswith("-D")),
        "PORT_SCRIPTS": ";".join(f"-T{script}" for script in port.scripts),
    }
    mpy_cross = toolchain.package_folder("mpy_cross") / "mpy-cross"
    env = {**os.environ, "MICROPY_MPYCROSS": str(mpy_cross), "PYTHONDONTWRITEBYTECODE": "1"}
    env["CFLAGS_EXTRA"] = P4_FLAGS  # the one way to give flags to the scan for qstrs too
    settings = [f"-D{name}={value}" for name, value in variables.items()]
    run(cmake, "-GNinja", "-S", Path(__file__).with_name("cmake_port"), "-B", folder, *settings, env=env)
    run(cmake, "--build", folder, "-j2", env=env)
    return folder


def test_image_passes_the_self_test(build):
    images.write_binary(build / "firmware")
    board = emulator.create("rv32", (build / "firmware.bin").read_bytes())
    board.run_until(b">>> ")
    board.input += b"import microsecp; microsecp.info()['core'], microsecp.selftest('curve')\r"
    assert b"('rv32', True)" in board.run_until(b">>> ")


def test_abi_is_ilp32f_and_hot_code_and_table_are_marked_for_sram(build):
    with (build / "firmware").open("rb") as file:
        elf = ELFFile(file)
        assert elf["e_flags"] & FLOAT_ABI == SINGLE
        symbols = {symbol.name: symbol["st_shndx"] for symbol in elf.get_section_by_name(".symtab").iter_symbols()}
        section = {name: elf.get_section(index).name for name, index in symbols.items() if isinstance(index, int)}
    assert any(re.fullmatch(r"msecp_rv32_\w+_mul", name) for name in section if section[name] == ".iram1")
    assert section["msecp_comb_table"] == ".dram1"


def test_usermod_sets_its_own_optimisation_and_platform(build):
    commands = {entry["file"]: entry["command"] for entry in json.loads((build / "compile_commands.json").read_text())}
    levels = {file: re.findall(r" (-O\w)", command)[-1] for file, command in commands.items()}
    assert " -DESP_PLATFORM " in commands[str(ROOT / "usermod/binding/platform_esp32.c")]
    assert levels[str(ROOT / "usermod/core/point.c")] == "-O2"
    assert levels[str(ROOT / "usermod/binding/module.c")] == "-Os"
    assert levels[str(ROOT / "ports/common/main.c")] == "-Og"


@pytest.mark.parametrize(("chip", "variant"), [("S3", None), ("S3", "SPIRAM_OCT"), ("C6", None)])
def test_board_keeps_all_of_upstreams_settings(tmp_path, chip, variant):
    port = sources.micropython() / "ports/esp32"

    def settings(folder):
        files = ["mpconfigboard", *([f"mpconfigvariant_{variant}"] if variant else [])]
        names = ("IDF_TARGET", "SDKCONFIG_DEFAULTS", "USER_C_MODULES")
        lines = [*(f'include("{folder}/{file}.cmake")' for file in files), *(f'message("${{{n}}}")' for n in names)]
        (tmp_path / "read.cmake").write_text("\n".join([f'set(CMAKE_BINARY_DIR "{tmp_path}")', *lines]))
        output = run(require_tool("cmake"), "-DUSER_C_MODULES=theirs", "-P", tmp_path / "read.cmake", cwd=port)
        return [line.split(";") for line in output.splitlines()]

    stock_target, stock_defaults, _ = settings(port / f"boards/ESP32_GENERIC_{chip}")
    target, defaults, modules = settings(ROOT / f"ports/esp32/boards/MICROSECP_{chip}")
    assert target == stock_target == [f"esp32{chip.lower()}"]
    assert set(stock_defaults) < set(defaults)
    assert all((port / file).is_file() for file in defaults)
    assert any("partitions-large.csv" in (port / file).read_text() for file in defaults) == (chip == "C6")
    assert modules == ["theirs", str(ROOT / "usermod/micropython.cmake")]
