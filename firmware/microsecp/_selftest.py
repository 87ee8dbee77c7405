"""The self-test. The host calls names() and check(); microsecp.selftest() calls report()."""

from microsecp._inputs import LAYOUTS, UNKNOWN, mismatch, plain, protocol_runner
from microsecp.cases import curve, rings

if False:  # for the type checker only
    from typing import Any

_protocols = protocol_runner()
_RINGS = ["field/" + layout for layout in LAYOUTS] + ["scalar"]


def names() -> "list[str]":
    return _RINGS + ["curve"] + list(_protocols.subjects() if _protocols else ())


def _run(checks: "Any") -> "tuple[int, str | None]":
    count = 0
    for name, function, arguments, expected in checks:
        count += 1
        try:
            got = function(*arguments)
        except Exception as error:
            got = error
        if not (isinstance(got, expected) if isinstance(expected, type) else plain(got) == plain(expected)):
            return count, mismatch(name, arguments, got, expected)
    return count, None


def check(name: str) -> "tuple[int, str | None]":
    """The number of checks that ran, and the first failure if there was one."""
    if name not in names():
        raise ValueError(UNKNOWN % name)
    try:
        if name in _RINGS:
            return _run(rings.checks(name))
        if name == "curve":
            return _run(curve.checks())
        with _protocols.Loaded(name) as cases:
            return _run(cases.checks())
    except Exception as error:
        return 0, "preparing %s: %r" % (name, error)


def report(only: "tuple[str, ...]") -> bool:
    passed = True
    for name in only or names():
        count, failure = check(name)
        print("%-16s" % name, "FAIL " + failure if failure else "ok, %d checks" % count)
        passed = passed and not failure
    return passed
