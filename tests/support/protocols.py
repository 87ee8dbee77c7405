"""What the protocols' tests share."""

import csv
import json
import random

from support.batch import N

# These run every case. The others, which have little RAM or emulate slowly, run a sample.
THOROUGH = ("unix", "rv32")


def sample(cases, target, count=3):
    cases = list(cases)
    return cases if target in THOROUGH else cases[:: -(-len(cases) // count)]


def rounds(target, on_unix=24):
    """How many random cases a property gets."""
    return range({"unix": on_unix, "rv32": 4}.get(target, 1))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def read_csv(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


def unhex(value):
    """Decodes a string, or each string of a list. None stays."""
    if isinstance(value, list):
        return [unhex(item) for item in value]
    return None if value is None else bytes.fromhex(value)


def flip_bit(data, rng):
    return (int.from_bytes(data, "big") ^ 1 << rng.randrange(8 * len(data))).to_bytes(len(data), "big")


class Random(random.Random):
    def secret(self):
        """Mostly uniform, and now and then at an end of the range."""
        return self.choice([1, 2, N - 1]) if self.random() < 0.15 else self.randrange(1, N)
