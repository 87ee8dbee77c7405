"""One port of sixteen pins, with nothing connected to them."""

from types import MappingProxyType

from microsecp_host.emulator.f103.peripheral import Peripheral

CRL, CRH, IDR, ODR, BSRR, BRR = range(0, 0x18, 4)
PULLED = 0x8


class Gpio(Peripheral):
    RESET_VALUES = MappingProxyType({CRL: 0x4444_4444, CRH: 0x4444_4444})

    def configuration(self, pin: int) -> int:
        return self.registers[CRH if pin > 7 else CRL] >> pin % 8 * 4 & 15

    def is_peripheral_output(self, pin: int) -> bool:
        return self.configuration(pin) > PULLED and self.configuration(pin) & 3 != 0

    def read(self, offset: int) -> int:
        if offset != IDR:
            return super().read(offset)
        held = (pin for pin in range(16) if self.configuration(pin) & 3 or self.configuration(pin) == PULLED)
        return self.registers[ODR] & sum(1 << pin for pin in held)

    def write(self, offset: int, value: int) -> None:
        if offset == BSRR:
            self.registers[ODR] = self.registers[ODR] & ~(value >> 16) | value & 0xFFFF
        elif offset == BRR:
            self.registers[ODR] &= ~value
        else:
            super().write(offset, value)
