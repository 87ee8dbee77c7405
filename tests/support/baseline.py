"""Measures the cycle baseline and the tables in docs/ again. Run it as `make baseline`.

A page asks for a table with `<!-- report: KEY -->` and `<!-- /report -->`. The keys are those of `microsecp report`,
and `small`, `native`, `peers`, `compilers`, `kernels`, `working set` and `protocols`.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from kernelgen import costs
from microsecp_host import bench, boards, emulator, results
from microsecp_host.build import Options
from microsecp_host.device import connect
from microsecp_host.native.install import install
from microsecp_host.report import markdown, table, tables
from microsecp_host.report.table import Column, Table
from support import overhead

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests" / "baseline"
PAGE = ROOT / "docs" / "performance.md"
PROTOCOLS_PAGE = ROOT / "docs" / "protocol-costs.md"
CORES = ("stm32f103ze", "rv32", "lx7")
CURVE = ("pubkey_create", "ecdsa_sign", "schnorr_sign", "ecdh", "ecdsa_verify", "schnorr_verify", "ecdsa_recover")

# Counts are exact, so the gate needs few inputs. A published median needs many.
GATE = bench.Settings(seed=1, count=3)
PUBLISHED = bench.Settings(CURVE, seed=2, count=31)


def measure(name, settings, options=None):
    with emulator.serve(name, options) as served, connect(served.port) as device:
        if name.endswith(emulator.STOCK):
            install(device, minimal=True)
        run = bench.run(device, settings)
    if run.error or run.failures:
        raise SystemExit(f"{name}: {run.error or run.failures}")
    return run


def record(run, name):
    """Saves only what the gate compares, so that the file changes only when a count does."""
    kept = [results.Result(result.name, result.cycles) for result in run.results]
    conditions = {key: getattr(run, key) for key in ("board", "timing", "unit", "profile", "compiler", "seed")}
    results.save([results.Benchmark(**conditions, results=kept)], FOLDER / f"{name}.json")


def with_peer(run):
    bench.add_peer(run)
    return run


def against_peer(key, title, runs):
    return replace(tables.speedup(runs), key=key, title=title)


def by_operation(key, title, columns, note):
    """`columns` maps each heading to a cell for each curve operation."""
    cells = [Column((heading,), [cell[name] for name in CURVE]) for heading, cell in columns.items()]
    return Table(key, title, [Column(("Operation",), CURVE, numeric=False), *cells], [note])


def compilers(fast):
    columns = {}
    for name in ("stm32f103ze", "rv32"):
        run = measure(name, PUBLISHED, Options(usermod_compiler="gcc"))
        default = {result.name: result.cycles for result in fast[name].results}
        columns[f"{name}, {run.compiler}"] = {r.name: f"{r.cycles / default[r.name] - 1:+.1%}" for r in run.results}
    return by_operation("compilers", "Modelled cycles with GCC, against zig", columns, tables.MODELLED)


def working_set(fast):
    columns = {
        name: {result.name: tables.count(result.flash_bytes) for result in fast[name].results}
        for name in ("rv32", "lx7")
    }
    note = "Bytes in 32-byte lines, traced on the emulated core with the hot code and tables placed as on an ESP32."
    return by_operation("working set", "Code and tables read more than once from flash", columns, note)


def peers(runs):
    facts = {"Beside": list(runs), "Compiler": [run.peer.compiler for run in runs.values()]}
    facts["Flags"] = [run.peer.flags for run in runs.values()]
    columns = [Column((heading,), cells, numeric=False) for heading, cells in facts.items()]
    sizes = Column(("Bytes",), [tables.count(run.peer.size) for run in runs.values()])
    return Table("peers", "The builds of libsecp256k1", [*columns, sizes])


def kernels():
    headings, rows = costs.rows()
    columns = [Column((heading,), [row[i] for row in rows], numeric=i > 0) for i, heading in enumerate(headings)]
    return Table("kernels", "Each kernel's modelled cost over its lower bound", columns)


def published_tables(gates):
    fast = {name: with_peer(measure(name, PUBLISHED)) for name in CORES}
    for name, run in fast.items():
        bench.add_working_sets(run)
        precise = {result.name: result for result in run.results}
        run.results = [precise.get(result.name, result) for result in gates[name].results]
    small = {"stm32f103cb": with_peer(measure("stm32f103cb", PUBLISHED))}
    small |= {f"{name}, small": with_peer(measure(name, PUBLISHED, Options(profile="small"))) for name in CORES[1:]}
    native = {f"{name}, native": with_peer(measure(name + emulator.STOCK, PUBLISHED)) for name in CORES}
    return [
        *tables.overview(fast),
        *tables.details(fast),
        against_peer("small", "The small profile against libsecp256k1 of its size", small),
        against_peer("native", "The native module against libsecp256k1 of its size", native),
        peers(fast | small | native),
        compilers(fast),
        working_set(fast),
        kernels(),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--no-tables", action="store_true", help="only the baseline, which is much quicker")
    args = parser.parse_args()
    gates = {name: measure(name, GATE) for name in boards.EMULATED}
    for name, run in gates.items():
        record(run, name)
    if not args.no_tables:
        made = published_tables(gates)
        shown = [one for one in made if not one.key.startswith("detail")]
        print(*map(table.to_text, shown), sep="\n\n")
        markdown.write(PAGE, shown, made)
        protocols = [overhead.table({name: overhead.measure(name) for name in overhead.BOARDS})]
        markdown.write(PROTOCOLS_PAGE, protocols, protocols)


if __name__ == "__main__":
    main()
