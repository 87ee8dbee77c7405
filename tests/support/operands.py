"""The structured numbers that reach carries which random ones miss."""

from kernelgen.curve import N, P

POWERS = [1 << i for i in range(256)]
STRUCTURED = sorted(
    {value for power in POWERS for value in (power, power - 1, power + 1, P - power, N - power)}
    | {P, P + 1, N, 2**256 - 1}
)
