"""Self-tests as text and as JUnit XML."""

from collections.abc import Sequence
from xml.etree import ElementTree

from microsecp_host.report.table import printable
from microsecp_host.results import NotRun, Selftest


def to_text(run: Selftest | NotRun) -> str:
    if isinstance(run, NotRun):
        return printable(f"NOT RUN     {run.port}")
    verdict = "PASSED" if run.passed else "FAILED" if run.failures else "INCOMPLETE"
    board = f"{run.board}, emulated" if run.timing == "modelled" else run.board
    good = len(run.cases) - len(run.failures)
    checks = sum(case.checks for case in run.cases)
    lines = [f"{verdict:<11} {run.port} ({board}): {good} of {len(run.cases)} cases passed, {checks:,} checks"]
    lines += [f"  {case.name}: {case.failure}" for case in run.failures]
    return "\n".join(map(printable, lines))


def to_junit(runs: Sequence[Selftest | NotRun]) -> str:
    def add(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
        return ElementTree.SubElement(parent, tag, {key: printable(str(value)) for key, value in attributes.items()})

    root = ElementTree.Element("testsuites", name="microsecp selftest")
    for run in runs:
        cases, failures = (run.cases, run.failures) if isinstance(run, Selftest) else ([], [])
        errors = int(run.error is not None)
        suite = add(root, "testsuite", name=run.port, tests=len(cases) + errors, failures=len(failures), errors=errors)
        if isinstance(run, Selftest):
            properties = add(suite, "properties")
            for name in ("board", "firmware", "timing"):
                add(properties, "property", name=name, value=getattr(run, name))
        for case in cases:
            element = add(suite, "testcase", classname=run.port, name=case.name, time=case.seconds)
            if case.failure is not None:
                add(element, "failure", message=case.failure)
        if errors:
            add(add(suite, "testcase", classname=run.port, name="completion"), "error", message=run.error)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode") + "\n"
