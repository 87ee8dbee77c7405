"""The best figures that others have published for these chips, in µs."""

from dataclasses import dataclass

SOURCE = (
    "Published: measured on real chips, from UltrafastSecp256k1's benchmark reports of March and April 2026, "
    "the better of that library and libsecp256k1. A star marks a variable-time path."
)
OPERATIONS = ("field_mul", "pubkey_create", "ecdsa_sign", "schnorr_sign", "ecdsa_verify", "schnorr_verify")
SECRET_OPERATIONS = ("pubkey_create", "ecdsa_sign", "schnorr_sign")


@dataclass(frozen=True)
class Published:
    chip: str
    core: str
    clock_mhz: int
    times: tuple[float, ...]  # in the order of OPERATIONS
    constant_time: bool  # in SECRET_OPERATIONS

    def microseconds(self, operation: str) -> float | None:
        return dict(zip(OPERATIONS, self.times, strict=False)).get(operation)

    def star(self, operation: str) -> str:
        return "*" if operation in SECRET_OPERATIONS and not self.constant_time else ""


FIGURES = (
    Published("STM32F103", "m3", 72, (15.33, 37_982), constant_time=False),
    Published("ESP32-C6", "rv32", 160, (5.97, 5_473, 7_464, 5_745, 16_681, 16_496), constant_time=False),
    Published("ESP32-P4", "rv32", 360, (2.42, 2_127, 2_523, 2_211, 6_603, 6_551), constant_time=True),
    Published("ESP32-S3", "lx7", 240, (5.91, 6_134, 7_443, 6_467, 18_670, 18_424), constant_time=False),
)
