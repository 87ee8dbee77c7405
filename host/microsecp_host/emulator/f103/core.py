"""The Cortex-M3's own registers from 0xE0000000: DWT, SysTick, NVIC and the system control block."""

from collections.abc import Callable

from microsecp_host.emulator.f103.peripheral import Peripheral

BASE, SIZE = 0xE000_0000, 0x1_0000
DWT_CTRL, DWT_CYCCNT = 0x1000, 0x1004
SYST_CSR, SYST_RVR, SYST_CVR = 0xE010, 0xE014, 0xE018
ISER, ICER = (0xE100, 0xE104), (0xE180, 0xE184)
ICSR, VTOR, AIRCR, CFSR, DEMCR = 0xED04, 0xED08, 0xED0C, 0xED28, 0xEDFC
ENABLE, TICKINT, CLKSOURCE = 1, 2, 4
PENDSTSET, TRCENA, SYSRESETREQ = 1 << 26, 1 << 24, 0x05FA_0004


class CoreRegisters(Peripheral):
    def __init__(
        self,
        now: Callable[[], int],
        awake_cycles: Callable[[], int],
        reschedule: Callable[[], None],
        reset: Callable[[], None],
    ) -> None:
        super().__init__()
        self._now, self._awake_cycles, self._reschedule, self._reset = now, awake_cycles, reschedule, reset
        self._counter_start = awake_cycles()
        self._last_tick = now()

    def irq_enabled(self, irq: int) -> bool:
        return bool(self.registers[ISER[irq // 32]] >> irq % 32 & 1)

    @property
    def _prescaler(self) -> int:
        return 1 if self.registers[SYST_CSR] & CLKSOURCE else 8

    @property
    def _period(self) -> int:
        return (self.registers[SYST_RVR] + 1) * self._prescaler

    def cycles_to_tick(self) -> int | None:
        """0 or less if the SysTick interrupt is pending, and None if it is off."""
        if self.registers[SYST_CSR] & (ENABLE | TICKINT) != ENABLE | TICKINT:
            return None
        return self._last_tick + self._period - self._now()

    def take_tick(self) -> None:
        self._last_tick += (self._now() - self._last_tick) // self._period * self._period

    def read(self, offset: int) -> int:
        registers = self.registers
        if offset == DWT_CYCCNT and registers[DEMCR] & TRCENA and registers[DWT_CTRL] & ENABLE:
            return self._awake_cycles() - self._counter_start
        if offset == SYST_CVR and registers[SYST_CSR] & ENABLE:
            return (self._last_tick - self._now()) % self._period // self._prescaler
        if offset == ICSR:
            wait = self.cycles_to_tick()
            return PENDSTSET if wait is not None and wait <= 0 else 0
        return registers[offset]

    def write(self, offset: int, value: int) -> None:
        if offset == AIRCR and value == SYSRESETREQ:
            self._reset()
        elif offset == DWT_CYCCNT:
            self._counter_start = self._awake_cycles() - value
        elif offset in ISER:
            self.registers[offset] |= value
        elif offset in ICER:
            self.registers[ISER[ICER.index(offset)]] &= ~value
        else:
            self.registers[offset] = value
            if offset in (SYST_CSR, SYST_CVR):
                self._last_tick = self._now()
                self._reschedule()
