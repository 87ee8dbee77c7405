"""PlatformIO's build and upload targets, as calls of the `microsecp` command.

The board is the environment's name, or its `custom_board`. PlatformIO has a Python of its own, in which
microsecp_host cannot be imported.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from SCons.Script import DefaultEnvironment

env = DefaultEnvironment()
board = env.GetProjectOption("custom_board", env["PIOENV"])


def microsecp(*arguments: str) -> int:
    venv = Path(env["PROJECT_DIR"], ".venv")
    folders = [venv / "bin", venv / "Scripts", *os.get_exec_path(), Path(sys.executable).parent]
    name = env.GetProjectOption("custom_microsecp", "microsecp")
    if not (command := shutil.which(name, path=os.pathsep.join(map(str, folders)))):
        print(f"{name} was not found: run `pip install '.[build]'`, or set custom_microsecp", file=sys.stderr)
        return 1
    # PlatformIO points PYTHONPATH at its own packages, which may be for another Python.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    return subprocess.call([command, *arguments], env=environment)


def build(target: list[object], **_: object) -> int:
    return microsecp("build", board, "--output", str(target[0]), *option_list("custom_build_flags"))


def upload(source: list[object], **_: object) -> int:
    options = option_list("upload_flags")
    if port := env.get("UPLOAD_PORT"):
        options += ["--port", port]
    if baud := env.get("UPLOAD_SPEED"):
        options += ["--baud", str(baud)]
    return microsecp("flash", board, "--image", str(source[0]), *options)


def option_list(name: str) -> list[str]:
    value = env.GetProjectOption(name, "")
    return shlex.split(value if isinstance(value, str) else " ".join(value))


# microsecp's cache knows what has changed, so SCons need not.
image = env.AlwaysBuild(env.Command("$BUILD_DIR/firmware.bin", [], env.VerboseAction(build, f"Building {board}")))
env.Default(image)
env.AddPlatformTarget("upload", image, env.VerboseAction(upload, f"Flashing {board}"), "Upload")
