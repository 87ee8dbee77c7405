"""Builds one MicroPython program from a port's description, with or without the usermod."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from microsecp_host.build import generated, toolchain, usermod
from microsecp_host.build.objects import Builder, Unit, write_compile_commands
from microsecp_host.build.options import Options, Profile

HERE = Path(__file__).resolve().parent
DIGIT_BITS = 16  # of long integers, which frozen code and MicroPython must agree on
FROZEN_FLAGS = (
    "-DMICROPY_QSTR_EXTRA_POOL=mp_qstr_frozen_const_pool",
    "-DMICROPY_MODULE_FROZEN_MPY=1",
    f"-DMPZ_DIG_SIZE={DIGIT_BITS}",
)


@dataclass(frozen=True)
class Port:
    name: str
    core: str
    profile: Profile
    sources: tuple[Path, ...]  # MicroPython's and the port's
    config_flags: tuple[str, ...]  # what a file needs to include MicroPython's headers
    flags: tuple[str, ...]  # for `sources` alone
    core_flags: tuple[str, ...] = ()  # for the usermod, which has its own optimisation and warnings
    file_flags: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by file name
    binding: tuple[Path, ...] = ()  # the port's side of the usermod
    libraries: tuple[Unit, ...] = ()  # code that knows nothing of MicroPython
    qstr_files: tuple[Path, ...] = ()
    link_flags: tuple[str, ...] = ()
    scripts: tuple[Path, ...] = ()


def build_firmware(
    port: Port, tree: Path, options: Options, name: str, finish: Callable[[Path], object] | None = None
) -> Path:
    """Returns the linked program, which is called `name`."""
    tools = toolchain.find(port.core, options.compiler)
    usermod_tools = toolchain.find(port.core, options.usermod_compiler or options.compiler)
    profile = options.profile or port.profile
    folder = usermod.folder(options)
    config = (*port.config_flags, *FROZEN_FLAGS, f"-I{tree}", f"-I{generated.version_header(tree)}")
    model = Unit(Path(), tools, (*config, *port.flags))
    runtime = [Unit(path, tools, (*model.flags, *port.file_flags.get(path.name, ()))) for path in port.sources]
    core, binding = [], []
    if options.usermod:
        small = profile == "small"
        core = usermod.units(usermod.core_sources(folder), usermod_tools, options, port.core_flags, small, hot=True)
        sources = [*usermod.binding_sources(folder), *port.binding, *(path.resolve() for path in options.extra_sources)]
        binding = usermod.units(sources, usermod_tools, options, (*config, *port.core_flags), small, hot=False)

    with Builder(f"Building {port.name}", {"micropython": tree, "usermod": folder, "build": HERE}) as builder:
        ours = generated.scan(builder, binding)
        theirs = generated.scan(builder, [unit for unit in runtime if not unit.source.name.startswith("nlr")])
        headers = generated.runtime_headers(builder, tree, model, [tree / "py/qstrdefs.h", *port.qstr_files], theirs)
        added = generated.usermod_headers(tree, headers, sorted({*ours, *theirs}))
        frozen = generated.frozen_content(builder, tree, added, profile if options.usermod else None, DIGIT_BITS)

        def with_headers(unit: Unit, pool_header: str | None = None) -> Unit:
            more = (f"-I{added}", "-include", str(HERE / pool_header)) if pool_header else ()
            return replace(unit, flags=(*unit.flags, *more, f"-I{headers}"))

        units = [
            *([] if options.core_objects else core),
            *(with_headers(unit, "usermod_pool.h") for unit in binding),
            with_headers(replace(model, source=HERE / "usermod_pool.c"), "usermod_pool.h"),
            with_headers(replace(model, source=frozen), "frozen_pool.h"),
            *(with_headers(unit, "usermod_pool.h" if unit.source.name == "objmodule.c" else None) for unit in runtime),
            *port.libraries,
        ]
        if options.compile_commands:
            write_compile_commands(units, options.compile_commands)
        objects = [*options.core_objects, *builder.compile(units)]
        return builder.link(tools, objects, name, (*port.link_flags, *options.link_flags), port.scripts, finish)
