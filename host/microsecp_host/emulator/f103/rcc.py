"""The clock tree."""

from microsecp_host.emulator.f103.peripheral import Peripheral

CR, CFGR, APB2ENR, APB1ENR = 0x00, 0x04, 0x18, 0x1C
HSION, HSIRDY, HSEON, HSERDY, PLLON, PLLRDY = (1 << bit for bit in (0, 1, 16, 17, 24, 25))
PLLSRC, PLLXTPRE, PLL_SETTINGS = 1 << 16, 1 << 17, 0x3F << 16
HSI, HSE, PLL = range(3)
OSCILLATOR_HZ = 8_000_000


class Rcc(Peripheral):
    def __init__(self, crystal: bool) -> None:
        super().__init__()
        self._crystal = crystal
        self.write(CR, HSION)

    def write(self, offset: int, value: int) -> None:
        registers = self.registers
        if offset == CR:
            value = value & ~(HSERDY | PLLRDY) | HSION | HSIRDY
            value |= HSERDY if value & HSEON and self._crystal else 0
            value |= PLLRDY if value & PLLON and (value & HSERDY or not registers[CFGR] & PLLSRC) else 0
        elif offset == CFGR:
            if registers[CR] & PLLON:
                value = value & ~PLL_SETTINGS | registers[CFGR] & PLL_SETTINGS
            ready = registers[CR] & (HSIRDY, HSERDY, PLLRDY, 0)[value & 3]
            value = value & ~0xC | ((value & 3) << 2 if ready else registers[CFGR] & 0xC)
        registers[offset] = value
        self.core_hz = self._system_hz()

    def _system_hz(self) -> int:
        config = self.registers[CFGR]
        if config >> 2 & 3 != PLL:
            return OSCILLATOR_HZ
        halved = not config & PLLSRC or config & PLLXTPRE
        return OSCILLATOR_HZ // (2 if halved else 1) * min((config >> 18 & 15) + 2, 16)

    def bus_hz(self, bus: int) -> int:
        """The clock of APB1 or APB2."""
        prescaler = self.registers[CFGR] >> (8 if bus == 1 else 11) & 7
        return self.core_hz >> max(prescaler - 3, 0)

    def enabled(self, bus: int, bit: int) -> bool:
        return bool(self.registers[APB1ENR if bus == 1 else APB2ENR] >> bit & 1)
