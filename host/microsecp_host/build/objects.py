"""Compiles and links through the cache.

An object is named by its compiler, its flags and the contents of every file that it read. Paths count only from a named
root, so checkouts, wheels and build variants all share whatever they have in common.
"""

import json
import os
import re
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import Self

from microsecp_host import paths, progress
from microsecp_host.build import cache, toolchain
from microsecp_host.build.toolchain import Toolchain

SECTION_FLAGS = ("-ffunction-sections", "-fdata-sections")


@dataclass(frozen=True)
class Unit:
    """One source file, and how to compile it."""

    source: Path
    tools: Toolchain
    flags: tuple[str, ...]
    context: str = ""  # anything else that the result depends on


def read_dependencies(rule: str) -> list[str]:
    """The prerequisites in the Make rule that a compiler writes for -MMD."""
    words = re.findall(r"(?:\\[ #]|\S)+", rule.replace("\\\n", " ").partition(": ")[2])
    return [os.path.abspath(re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")) for word in words]


def write_compile_commands(units: Sequence[Unit], path: Path) -> None:
    entries = []
    for unit in units:
        command = list(unit.tools.compile)
        if unit.tools.is_clang:
            command[:2] = ["clang"]  # Clang's tools do not know zig
        arguments = [*command, *unit.flags, "-c", str(unit.source)]
        entries.append({"directory": str(unit.source.parent), "file": str(unit.source), "arguments": arguments})
    path.write_text(json.dumps(entries, indent=1))


class Builder:
    """One build's access to the cache. It shows progress only once something has to be made."""

    def __init__(self, title: str, roots: Mapping[str, Path] | None = None) -> None:
        self._title = title
        self._folder = paths.cache_dir()
        named = {name: paths.source_root() / name for name in ("usermod", "ports")}
        named |= {"cache": self._folder, **(roots or {})}
        self._roots = {name: str(path) for name, path in sorted(named.items(), key=lambda item: -len(str(item[1])))}
        self._digests: dict[str, str] = {}
        self._commands: dict[tuple[Toolchain, tuple[str, ...]], str] = {}
        self._stack = ExitStack()
        self._task: progress.Task | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._stack.close()

    def announce(self, step: str) -> None:
        if self._task is None:
            self._task = self._stack.enter_context(progress.task(self._title))
        self._task.show(step)

    def compile(self, units: Sequence[Unit]) -> list[Path]:
        return self._make_all(units, "-c", None)

    def preprocess(self, units: Sequence[Unit], condense: Callable[[str], str]) -> list[str]:
        """What `condense` keeps of each preprocessed source. Only that is cached, under the function's name."""
        return [path.read_text(encoding="utf-8") for path in self._make_all(units, "-E", condense)]

    def link(
        self,
        tools: Toolchain,
        objects: Sequence[Path],
        name: str,
        flags: Sequence[str] = (),
        scripts: Sequence[Path] = (),
        finish: Callable[[Path], object] | None = None,
    ) -> Path:
        """Links a program called `name`. `finish` may check it, or put more files beside it."""

        def make(folder: Path) -> None:
            self.announce("linking")
            script_flags = [flag for script in scripts for flag in ("-T", script)]
            command = [*tools.link, *script_flags, "-o", folder / name, *objects, *flags, *tools.libraries()]
            cache.run(command, env=toolchain.environment())
            if finish:
                finish(folder / name)

        ours = str(self._folder / "objects")
        inputs = [path.name if str(path).startswith(ours) else cache.file_digest(path) for path in (*objects, *scripts)]
        key = cache.digest(self._describe(tools, (*tools.link, *flags)), name, inputs)
        return cache.folder("programs", key, make) / name

    def _portable(self, text: str) -> str:
        for name, root in self._roots.items():
            text = text.replace(root, f"<{name}>")
        return text

    def _describe(self, tools: Toolchain, command: tuple[str, ...]) -> str:
        if (tools, command) not in self._commands:
            words = [self._portable(word).replace(str(tools.home), "<tools>") for word in command]
            self._commands[tools, command] = cache.digest(tools.name, words)
        return self._commands[tools, command]

    def _digest(self, portable: str) -> str:
        if portable not in self._digests:
            path = re.sub(r"^<(\w+)>", lambda root: self._roots.get(root[1], root[0]), portable)
            self._digests[portable] = cache.file_digest(path) if os.path.isfile(path) else "absent"
        return self._digests[portable]

    def _make_all(self, units: Sequence[Unit], mode: str, condense: Callable[[str], str] | None) -> list[Path]:
        records = [self._record(unit, condense.__name__ if condense else mode) for unit in units]
        found = [self._look_up(record) for record in records]
        if not all(found):
            self.announce("")

        def make(unit: Unit, record: Path, known: Path | None) -> Path:
            if known:
                return known
            with cache.locked(record.with_suffix(".lock")):
                return self._look_up(record) or self._make(unit, record, mode, condense)

        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            return list(pool.map(make, units, records, found))
        finally:
            pool.shutdown(cancel_futures=True)

    def _record(self, unit: Unit, mode: str) -> Path:
        """The file that lists what this unit read when it was last compiled."""
        source = self._portable(str(unit.source))
        command = self._describe(unit.tools, (*unit.tools.compile, *unit.flags))
        return (
            self._folder
            / "objects"
            / f"{cache.digest(command, mode + unit.context, source, self._digest(source))}.json"
        )

    def _look_up(self, record: Path) -> Path | None:
        if not record.exists():
            return None
        result = self._result(record, [(name, self._digest(name)) for name in json.loads(record.read_bytes())])
        return result if result.exists() else None

    @staticmethod
    def _result(record: Path, inputs: list[tuple[str, str]]) -> Path:
        return record.with_name(cache.digest(record.name, inputs) + ".o")

    def _make(self, unit: Unit, record: Path, mode: str, condense: Callable[[str], str] | None) -> Path:
        self.announce(unit.source.name)
        output, rule = record.with_suffix(".partial"), record.with_suffix(".d")
        renames = [f"-ffile-prefix-map={root}={name}" for name, root in reversed(self._roots.items())]
        if (program := Path(unit.tools.compile[0])).is_absolute():  # zig's headers lie beside it
            renames.append(f"-ffile-prefix-map={program.parent}=compiler")
        command = [*unit.tools.compile, *unit.flags, *renames, "-MMD", "-MF", str(rule), mode, str(unit.source)]
        while True:
            started = time.time()
            cache.run([*command, "-o", output], cwd=self._folder, env=toolchain.environment())
            plain_assembly = unit.source.suffix == ".s"  # which is not preprocessed
            read = [str(unit.source)] if plain_assembly else read_dependencies(rule.read_text(encoding="utf-8"))
            inputs = [(self._portable(path), cache.file_digest(path)) for path in read]
            # A file that was saved during the compilation would give the old object the new name.
            if not any(started < os.stat(path).st_ctime <= time.time() for path in read):
                break
        if condense:
            output.write_text(condense(output.read_text(encoding="utf-8", errors="replace")), encoding="utf-8")
        result = output.replace(self._result(record, inputs))
        rule.write_text(json.dumps([name for name, _ in inputs]))
        rule.replace(record)
        return result
