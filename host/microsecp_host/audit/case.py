"""An operation on secrets, as the audit sees it."""

import importlib
import pkgutil
import textwrap
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from microsecp_host.trace.tracer import Snippet

FIELD_PRIME = 2**256 - 2**32 - 977
GROUP_ORDER = 0xFFFFFFFF_FFFFFFFF_FFFFFFFF_FFFFFFFE_BAAEDCE6_AF48A03B_BFD25E8C_D0364141


# Runs on the device, to tell the audit a value that it must then not find in memory.
HELPERS = """\
def show(value):
 if isinstance(value, bytearray):
  declassify(value)
 else:
  copy = bytearray(32)
  (value.xonly if isinstance(value, Point) else value.to_bytes)(copy)
  clear(declassify(copy))
def wipe(value):
 clear(value) if isinstance(value, bytearray) else value.wipe()
"""


@dataclass(frozen=True)
class Case(Snippet):
    """`run` is the operation under audit: keep it to one call, since a second would clear the stack of the first.

    `secret` is a bytearray of `size` bytes, which the audit fills and clears. Afterwards it searches memory for:

    - the secret;
    - the value of each expression in `secrets`: a bytearray, key, number or point. The audit wipes those that are
      plain variables, and `cleanup` wipes whatever else the case made;
    - what `derive(secret, result)` names, where `result` is the public bytes left in a variable of that name.
    """

    size: int = 32
    secrets: tuple[str, ...] = ()
    derive: Callable[[bytes, bytes], Mapping[str, bytes | int]] | None = None

    def parts(self) -> tuple[str, str, str]:
        shows = [f"show({expression})" for expression in self.secrets]
        wipes = [f"wipe({expression})" for expression in self.secrets if expression.isidentifier()]
        return self.setup, self.run, "\n".join([*shows, textwrap.dedent(self.cleanup), *wipes])


def all_cases() -> list[Case]:
    """The CASES of every module in cases/."""
    package = importlib.import_module("microsecp_host.audit.cases")
    modules = (f"{package.__name__}.{found.name}" for found in pkgutil.iter_modules(package.__path__))
    return [case for module in modules for case in importlib.import_module(module).CASES]
