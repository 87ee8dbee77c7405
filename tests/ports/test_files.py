"""littlefs on the F103's internal flash."""

import random
import subprocess
import sys

import pytest

from microsecp_host import boards, emulator
from microsecp_host.device import connect
from support import stepped

FILES = slice(-boards.get("stm32f103ze").files_size, None)
OTHERS = {"small": b"inline", "lib/large": random.Random(1).randbytes(2500)}
OLD, NEW = b"old" * 100, bytes(range(200)) * 2
HELPERS = """
import os
def put(name, data):
    with open(name, 'wb') as f: f.write(data)
"""
# Mounting afresh stands for the restart, and is much quicker.
CHECK = f"""
import _board, vfs
others = {{name: open(name, 'rb').read() for name in {list(OTHERS)}}}
def check(write):
    files = vfs.VfsLfs2(_board.flash)
    get = lambda name: files.open(name, 'rb').read(3000)
    if write:
        with files.open('after', 'wb') as f: f.write(b'works')
        assert get('after') == b'works'
    assert all(get(name) == others[name] for name in others)
    print([{OLD!r}, {NEW!r}].index(get('target')))
"""


def restart_with(board, files):
    board.flash.memory[FILES] = files
    board.reset()
    return stepped.enter_raw_repl(board)


def record_cuts(board, code):
    """Runs the code. Returns the flash as a power cut would leave it before, and half-way through, each operation."""
    flash, cuts, noise = board.flash, [], random.Random(2)
    erased = []

    def cut_at(offset, result):
        cuts.append(flash.memory[FILES])
        old = flash.memory[offset : offset + len(result)]
        # Each bit that is due to change has changed, or has not.
        torn = bytes(a ^ (a ^ b) & noise.getrandbits(8) for a, b in zip(old, result, strict=True))
        flash.memory[offset : offset + len(result)] = torn
        cuts.append(flash.memory[FILES])
        flash.memory[offset : offset + len(result)] = old

    def erase(offset):
        erased.append(offset - (len(flash.memory) + FILES.start))
        cut_at(offset, b"\xff" * flash.page_size)
        type(flash).erase(flash, offset)

    def program(offset, halfword):
        cut_at(offset, halfword)
        return type(flash).program(flash, offset, halfword)

    flash.erase, flash.program = erase, program
    code()
    del flash.erase, flash.program
    return list(dict.fromkeys(cuts)), erased


def test_a_power_cut_at_any_flash_operation_of_a_write_spoils_no_file():
    board = stepped.boot("stm32f103ze")
    stepped.run(board, f"{HELPERS}os.mkdir('lib')")
    for name, data in OTHERS.items():
        stepped.run(board, f"put({name!r}, {data!r})")
    stepped.run(board, CHECK)
    assert stepped.evaluate(board, "others") == OTHERS
    # Of all writes, take the one that also makes littlefs erase and rewrite the root folder's block.
    erased = []
    while not {0, 2048} & set(erased):
        stepped.run(board, f"put('target', {OLD!r}); put('small', b'inline')")
        cuts, erased = record_cuts(board, lambda: stepped.run(board, f"put('target', {NEW!r})"))
    assert len(cuts) > 500
    outcomes = set()
    for number, files in enumerate([*cuts, board.flash.memory[FILES]]):
        board.flash.memory[FILES] = files
        outcomes.add(stepped.run(board, f"check(write={number % 9 == 0})").strip())
    assert outcomes == {"0", "1"}


def test_a_power_cut_while_formatting_is_mended_at_the_next_start():
    board = stepped.boot("stm32f103ze")
    junk = random.Random(3).randbytes(-FILES.start)  # as other firmware leaves it
    cuts, _ = record_cuts(board, lambda: restart_with(board, junk))
    assert len(cuts) > 50
    for files in cuts:
        assert b"damaged" not in restart_with(board, files)
        assert stepped.run(board, f"{HELPERS}put('a', b'x'); print(os.listdir())").strip() == "['a']"


def test_a_damaged_file_system_is_left_alone_until_asked():
    board = stepped.boot("stm32f103ze")
    stepped.run(board, f"{HELPERS}put('wallet', b'precious')")
    files = bytearray(board.flash.memory[FILES])
    files[24] ^= 1
    files[2048 + 24] ^= 1
    warning, cure = restart_with(board, bytes(files)).decode().splitlines()[:2]
    assert "damaged" in warning
    assert board.flash.memory[FILES] == files
    stepped.start(board, cure)
    assert b"damaged" not in stepped.enter_raw_repl(board)


def test_a_full_or_write_protected_flash_raises():
    board = stepped.boot("stm32f103ze")
    stepped.run(board, f"{HELPERS}put('kept', b'k' * 300)")
    stepped.start(board, "with open('big', 'wb') as f:\n while True: f.write(b'\\xff' * 2000)")
    assert "OSError: 28" in stepped.finish(board)[1]
    board.flash.protected_sectors.add(31)
    stepped.start(board, "put('kept', b'new')")
    assert "EIO" in stepped.finish(board)[1]
    assert stepped.evaluate(board, "open('kept').read()") == "k" * 300


@pytest.mark.parametrize("name", ["stm32f103ze", "rv32"])
def test_boot_and_main_run_in_turn(name):
    board = stepped.boot(name)
    stepped.run(board, f"{HELPERS}put('boot.py', b'x = 6\\r\\nprint(\"boot\")\\r\\n1 / 0')")
    stepped.run(board, "put('main.py', b'print(x * 7)\\nwhile True: pass')")
    board.reset()
    assert b"ZeroDivisionError" in board.run_until(b"42\r\n")
    board.input += b"\x03"
    assert b"KeyboardInterrupt" in stepped.enter_raw_repl(board)
    board.input += b"\x04"
    greeting = board.run_until(stepped.RAW_PROMPT)
    assert b"boot\r\n" in greeting and b"42" not in greeting


@pytest.mark.parametrize("name", ["stm32f103ze", "rv32"])
def test_mpremote_copies_lists_and_mounts(name, tmp_path):
    data = random.Random(4).randbytes(5000)
    (tmp_path / "data.bin").write_bytes(data)
    (tmp_path / "local.py").write_text("answer = 42\n" + "# padding\n" * 300)
    with emulator.serve(name) as board:

        def mpremote(*arguments):
            command = [sys.executable, "-m", "mpremote", "connect", board.port, *arguments]
            return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=True).stdout

        assert "5000 data.bin" in mpremote("cp", "data.bin", ":", "+", "ls")
        script = "import local; print(local.answer, len(open('data.bin', 'rb').read()))"
        assert "42 5000" in mpremote("mount", ".", "exec", script)
        board.reset()
        with connect(board.port) as device:
            assert device.eval("open('data.bin', 'rb').read()") == data
