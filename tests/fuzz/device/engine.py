"""The fuzzer's loop, which runs in MicroPython: engine.py TARGET SEED INPUTS SECONDS, or engine.py TARGET NAME HEX.

A target is a module here, or a folder of them, with a list PARSERS of (function, seeds). The function takes bytes. It
may raise ValueError; any other exception, a failed assertion included, is a finding. An input that reaches new C code,
or ends in a new error message, is kept and mutated further. One of a parser's seeds must be valid; a list
EXPLORED of (name, function, find_seeds) is for functions whose seeds are found by trial.
"""

import gc
import os
import random
import sys
import time

import _sensor

MAX_SIZE = 600
FIELD_PRIME = 2**256 - 2**32 - 977
GROUP_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141
EDGE_NUMBERS = [
    ((centre + step) % 2**256).to_bytes(32, "big")
    for centre in (0, 2**255, FIELD_PRIME, GROUP_ORDER, GROUP_ORDER // 2, FIELD_PRIME - GROUP_ORDER)
    for step in (-1, 0, 1)
]
EDGE_BYTES = b"\x00\x01\x02\x03\x04\x06\x20\x21\x30\x7f\x80\x81\xff /'hH019-\n\xc3"


def mutate(data, corpus):
    at = random.randint(0, len(data))
    size = random.randint(1, random.choice((1, 4, 32)))
    head, tail = data[:at], data[at:]
    kind = random.randrange(14)
    if kind == 0 and tail:
        return head + bytes([tail[0] ^ 1 << random.randrange(8)]) + tail[1:]
    if kind == 1 and tail:
        return head + bytes([(tail[0] + random.randint(-3, 3)) % 256]) + tail[1:]
    if kind == 2:
        return head + bytes([random.choice(EDGE_BYTES)]) + tail[random.getrandbits(1) :]
    if kind == 3:
        return head + tail[size:]
    if kind == 4:
        return head + tail[:size] + tail
    if kind == 5:
        # Numbers lie in whole fields, counted from the start, from the end, or after a prefix byte.
        at = random.choice((at, at - at % 32, at - at % 32 + 1, max(0, at - (at - len(data)) % 32)))
        return data[:at] + random.choice(EDGE_NUMBERS) + data[at + 32 :]
    if kind == 6:
        other = random.choice(corpus)
        return head + other[random.choice((at, random.randint(0, len(other)))) :]
    size = size if kind == 7 else random.randint(1, 2)
    return head + bytes(random.getrandbits(8) for _ in range(size)) + tail[size:]


def load(target):
    folder = sys.argv[0].rpartition("/")[0] + "/" + target
    try:
        modules = [target + "." + name[:-3] for name in sorted(os.listdir(folder)) if name.endswith(".py")]
    except OSError:
        modules = [target]
    parsers = []
    for name in modules:
        module = __import__(name, None, None, ["PARSERS"])
        for function, seeds in getattr(module, "PARSERS", ()):
            parsers.append((f"{name}.{function.__name__}", function, [bytes(seed) for seed in seeds]))
            if all([attempt(parsers[-1][0], function, seed) for seed in parsers[-1][2]]):  # noqa: C419 (all must run)
                sys.exit(f"no seed of {parsers[-1][0]} is accepted, so fuzzing would never get past its first check")
        for part, function, find_seeds in getattr(module, "EXPLORED", ()):
            label = f"{name}.{part}"
            parsers.append((label, function, find_seeds(lambda data: attempt(label, function, data))))  # noqa: B023
    return parsers


def attempt(name, function, data):
    """Returns the start of the error message, or None if the input was accepted."""
    _sensor.begin(name, data)
    guarded = _sensor.guard(data)
    outcome = None
    try:
        try:
            function(guarded)
        except ValueError as error:
            outcome = str(error)[:40]
        assert guarded == data, "the input was modified"
    except Exception as error:
        sys.print_exception(error)
        print("failure in", name, data.hex() if data else "")  # an empty hex() is bytes
        sys.exit(1)
    return outcome


def fuzz(parsers, inputs, seconds):
    outcomes = {name: {attempt(name, function, seed) for seed in seeds} for name, function, seeds in parsers}
    deadline = time.time() + seconds
    count = accepted = 0
    while count < inputs and time.time() < deadline:
        name, function, corpus = parsers[count % len(parsers)]
        data = random.choice(corpus)
        for _ in range(random.choice((1, 1, 2, 4))):
            data = mutate(data, corpus)[: MAX_SIZE + len(corpus[0])]
        edges = _sensor.edges()
        outcome = attempt(name, function, data)
        if _sensor.edges() > edges or (outcome not in outcomes[name] and len(outcomes[name]) < 100):
            outcomes[name].add(outcome)
            corpus.append(data)
        count += 1
        accepted += outcome is None
    if refused := [name for name, _, _ in parsers if None not in outcomes[name]]:
        print("never accepted an input:", *refused)
    print(f"{count} inputs to {len(parsers)} functions, {accepted} accepted, {_sensor.edges()} edges")


def main(target, *settings):
    gc.threshold(1 << 20)  # or the corpus is strewn over the whole heap, and leaves no large gap
    random.seed(0)
    parsers = load(target)
    if len(settings) == 2:
        (function,) = (function for name, function, _ in parsers if name == settings[0])
        print(attempt(settings[0], function, bytes.fromhex(settings[1])) or "accepted")
    else:
        random.seed(int(settings[0]))
        fuzz(parsers, int(settings[1]), int(settings[2]))


main(*sys.argv[1:])
