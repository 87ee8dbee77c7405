"""The operators of the field, scalar and point types."""

from microsecp_host.audit.case import Case

NUMBER_OPERATIONS = {
    "parse": "r = {kind}(secret)",
    "add": "r = a + b",
    "sub": "r = a - b",
    "negate": "r = -a",
    "mul": "r = a * b",
    "square": "r = a.square()",
    "half": "r = a.half()",
    "inverse": "r = a.inverse()",
    "sqrt": "r = b.sqrt()",
    "compare": "a == b, a.is_zero(), a.is_odd(), a.is_high(), bool(a)",
}

POINT_OPERATIONS = {
    "add": "r = p + q",
    "sub": "r = p - q",
    "double": "r = p.double()",
    "negate": "r = -p",
    "mul": "r = p * k",
    "compare": "r = p.negate_if(True); p == q, p.is_infinity()",
}


def number_case(kind: str, name: str, code: str) -> Case:
    # A `small` image lacks one layout, and importing it is what tells the audit so.
    setup = f"from _microsecp import {kind}; a = {kind}(secret); b = a.square()"
    secrets = ("a", "b") if name == "compare" else ("a", "b", "r")
    return Case(f"{kind.lower()}_{name}", setup=setup, run=code.format(kind=kind), secrets=secrets)


def point_case(name: str, code: str, results: str = "r") -> Case:
    # With q = G, the secrets 1, n - 1 and 0 give a doubling, a sum that vanishes, and infinity as an input.
    setup = "k = Scalar(secret); p = Point.generator() * k; q = Point.generator(); out = bytearray(33)"
    return Case(f"point_{name}", setup=setup, run=code, secrets=("k", "p", results))


CASES = [
    *(
        number_case(kind, name, code)
        for kind in ("Field10x26", "Field4x64", "Scalar")
        for name, code in NUMBER_OPERATIONS.items()
    ),
    Case("generator_mul", setup="k = Scalar(secret)", run="p = Point.generator() * k", secrets=("k", "p")),
    *(point_case(name, code) for name, code in POINT_OPERATIONS.items()),
    point_case("to_bytes", "p.to_bytes(out=out)", "out"),
    Case(
        "inverse_all",
        setup="from _microsecp import inverse_all; a = Scalar(secret); b = a.square()",
        run="r, s = inverse_all([a, b])",
        secrets=("a", "b", "r", "s"),
    ),
]
