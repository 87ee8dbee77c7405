"""What the build cache compiles, and what it does not."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from microsecp_host import paths
from microsecp_host.build import Options, build_image, cache, toolchain
from microsecp_host.build.objects import Builder, Unit, read_dependencies
from support import stepped


@pytest.fixture
def compiled(monkeypatch):
    """The names of the sources that are compiled during the test."""
    names, run = [], cache.run

    def watch(command, **settings):
        if "-c" in command:
            names.append(Path(command[command.index("-c") + 1]).name)
        return run(command, **settings)

    monkeypatch.setattr(cache, "run", watch)
    return names


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A tiny project and an empty cache, in folders with awkward names."""
    monkeypatch.setenv("MICROSECP_CACHE", str(tmp_path / "my cache"))
    folder = tmp_path / "a b#c$d é"
    folder.mkdir()
    (folder / "a.h").write_text("#define A 1\n")
    (folder / "a.c").write_text('#include "a.h"\nint a = A;\n')
    (folder / "b.c").write_text("int b = 2;\n")
    return folder


def build(folder, *flags):
    with Builder("test", {"project": folder}) as builder:
        units = [Unit(source, toolchain.find("rv32"), ("-g", *flags)) for source in sorted(folder.glob("*.c"))]
        return [path.read_bytes() for path in builder.compile(units)]


def test_only_what_has_changed_is_compiled_again(project, compiled):
    first = build(project)
    os.utime(project / "a.c", (1, 1))
    assert build(project) == first
    assert sorted(compiled) == ["a.c", "b.c"]

    (project / "a.h").write_text("#define A 3\n")
    os.utime(project / "a.h", (1, 1))
    assert build(project)[0] != first[0]
    (project / "a.h").write_text("#define A 1\n")
    assert build(project) == first
    assert compiled[2:] == ["a.c"]

    build(project, "-O1")
    assert len(compiled) == 5


def test_a_copy_elsewhere_shares_the_objects_and_would_give_the_same_bytes(project, compiled, tmp_path, monkeypatch):
    first = build(project)
    copy = shutil.copytree(project, tmp_path / "copy")
    assert build(copy) == first
    assert len(compiled) == 2
    monkeypatch.setenv("MICROSECP_CACHE", str(tmp_path / "another cache"))
    assert build(copy) == first
    assert len(compiled) == 4


def test_builds_at_the_same_time_compile_each_file_once(project, compiled):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(build, [project] * 4))
    assert results == [results[0]] * 4
    assert sorted(compiled) == ["a.c", "b.c"]


def test_a_header_saved_in_mid_compilation_does_not_poison_the_cache(project, monkeypatch):
    (project / "b.c").unlink()
    run, saves = cache.run, ["#define A 0x5a5a5a5a\n"]

    def save_meanwhile(command, **settings):
        output = run(command, **settings)
        if saves:
            (project / "a.h").write_text(saves.pop())
        return output

    monkeypatch.setattr(cache, "run", save_meanwhile)
    build(project)
    assert b"ZZZZ" in build(project)[0]


def test_a_compiler_error_names_the_line_and_is_not_cached(project):
    (project / "a.h").write_text("#define A )\n")
    for _ in range(2):
        with pytest.raises(cache.BuildError, match=r"a\.c:2"):
            build(project)


def test_a_failed_step_leaves_no_entry(project):
    def fail(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.folder("kind", "key", fail)
    assert [path.name for path in cache.folder("kind", "key", lambda f: (f / "whole").touch()).iterdir()] == ["whole"]


@given(st.lists(st.text("ab #$:.é", min_size=1).map("/x/{}.h".format), min_size=1))
def test_dependency_rules_are_read_back(names):
    escaped = [name.replace(" ", "\\ ").replace("#", "\\#").replace("$", "$$") for name in names]
    assert read_dependencies("out.o: " + " \\\n  ".join(escaped) + "\n") == names


def test_a_new_name_in_the_usermod_recompiles_none_of_micropython(compiled, tmp_path):
    build_image("rv32")
    compiled.clear()
    source = tmp_path / "extra.c"
    source.write_text(
        f"// {tmp_path}\n"
        '#include "py/obj.h"\n'
        "static const mp_rom_map_elem_t members[] = {{MP_ROM_QSTR(MP_QSTR_brand_new), MP_ROM_INT(42)}};\n"
        "static MP_DEFINE_CONST_DICT(globals, members);\n"
        "const mp_obj_module_t extra = {{&mp_type_module}, (mp_obj_dict_t *)&globals};\n"
        "MP_REGISTER_MODULE(MP_QSTR_an_extra, extra);\n"
    )
    image = build_image("rv32", Options(extra_sources=(source,)))
    binding = {path.name for path in (paths.source_root() / "usermod/binding").iterdir()}
    assert "extra.c" in compiled
    assert set(compiled) - binding <= {"extra.c", "platform.c", "usermod_pool.c", "frozen_content.c", "objmodule.c"}
    board = stepped.boot("rv32", image.path.read_bytes())
    stepped.run(board, "import an_extra, microsecp._selftest")
    assert stepped.evaluate(board, "getattr(an_extra, 'brand' + '_new'), len(microsecp._selftest.names()) > 0") == (
        42,
        True,
    )


def test_no_path_of_this_computer_is_in_an_image():
    elf = build_image("stm32f103ze").elf.read_bytes()
    assert not [folder for folder in (paths.source_root(), paths.cache_dir()) if os.fsencode(f"{folder}/") in elf]
