"""The F103's memory map, wiring, reset and exceptions."""

import struct
from collections import deque

import unicorn
from unicorn import arm_const

from microsecp_host.boards import Board
from microsecp_host.emulator.board import BAUD, LONGEST_SLEEP, UNIQUE_ID, EmulatedBoard
from microsecp_host.emulator.f103 import core
from microsecp_host.emulator.f103.bootloader import RAM, SYSTEM_MEMORY, Bootloader
from microsecp_host.emulator.f103.flash import BASE, Flash, FlashController
from microsecp_host.emulator.f103.gpio import Gpio
from microsecp_host.emulator.f103.peripheral import Peripheral
from microsecp_host.emulator.f103.rcc import Rcc
from microsecp_host.emulator.f103.usart import Usart
from microsecp_host.emulator.machine import PAGE, CpuError
from microsecp_host.errors import MicrosecpError

PERIPHERALS, PERIPHERALS_SIZE, SLOT = 0x4000_0000, 0x2_4000, 0x400
RCC, FLASH_CONTROLLER, GPIOA = 0x2_1000, 0x2_2000, 0x1_0800
# Offset, bus, bit in the bus's enable register, and the TX pin's port and number.
USARTS = {1: (0x1_3800, 2, 14, 0, 9), 2: (0x4400, 1, 17, 0, 2), 3: (0x4800, 1, 18, 1, 10)}
FLASH_SIZE_REGISTER, UNIQUE_ID_REGISTER, OPTION_BYTES = 0x7E0, 0x7E8, 0x800
HARD_FAULT, SYSTICK, FIRST_IRQ = 3, 15, 16
USART_IRQ = 36  # plus its number
UNDEFINSTR, PRECISERR = 1 << 16, 1 << 9
FRAME = [getattr(arm_const, f"UC_ARM_REG_{name}") for name in ("R0", "R1", "R2", "R3", "R12", "LR", "PC", "XPSR")]
MASKED_POLL = 20  # cycles between looks at PRIMASK while it holds an interrupt back


class F103Board(EmulatedBoard):
    """A board with an 8 MHz crystal, the host on USART1, and USART2 and USART3 wired to each other."""

    def __init__(
        self, board: Board, image: bytes, boot0: bool = False, protected: bool = False, crystal: bool = True
    ) -> None:
        super().__init__("m3")
        assert board.flash_size and board.ram_size and board.page_size and board.chip_id
        if len(image) > board.flash_size:
            raise MicrosecpError(f"an image of {len(image):,} bytes does not fit in the flash of {board.name}")
        self.boot0, self.crystal, self._chip_id = boot0, crystal, board.chip_id
        machine = self.machine
        self.flash = Flash(
            machine.map(BASE, board.flash_size, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC), board.page_size
        )
        self.flash.memory[: len(image)] = image
        self.flash.read_protected = protected
        self.ram_range = range(RAM, RAM + board.ram_size)
        self.ram = machine.map(RAM, board.ram_size)
        self.ram[:] = b"\xa5" * board.ram_size  # a chip's RAM does not start as zeros
        self._system_memory = machine.map(SYSTEM_MEMORY, PAGE, unicorn.UC_PROT_READ)
        struct.pack_into("<H", self._system_memory, FLASH_SIZE_REGISTER, board.flash_size // 1024)
        struct.pack_into("12s", self._system_memory, UNIQUE_ID_REGISTER, UNIQUE_ID)
        machine.map_device(PERIPHERALS, PERIPHERALS_SIZE, self._read, self._write)
        machine.map_device(core.BASE, core.SIZE, lambda at: self.core.read(at), lambda at, v: self.core.write(at, v))
        self.cpu.hook_add(unicorn.UC_HOOK_MEM_WRITE_PROT, self._store_to_flash)
        self.reset()

    @property
    def clock_hz(self) -> int:
        return self.rcc.core_hz

    def _start(self) -> None:
        self.rcc = Rcc(self.crystal)
        self.controller = FlashController(self.flash)
        self.core = core.CoreRegisters(
            lambda: self.now, lambda: self.machine.meter.cycles, self._yield_cpu, self._request_reset
        )
        self.ports = [Gpio() for _ in range(7)]
        self.usarts = {number: self._usart(number) for number in USARTS}
        self._slots: dict[int, tuple[Peripheral, tuple[int, int] | None]] = {
            RCC: (self.rcc, None),
            FLASH_CONTROLLER: (self.controller, None),
            **{GPIOA + SLOT * n: (port, (2, 2 + n)) for n, port in enumerate(self.ports)},
            **{offset: (self.usarts[n], (bus, bit)) for n, (offset, bus, bit, _, _) in USARTS.items()},
        }
        self._load_option_bytes()
        self._rom_at_zero = self.boot0
        self._bootloader: Bootloader | None = None
        if self.boot0:
            self._bootloader = Bootloader(
                self._chip_id, self.flash, self.ram, self._system_memory, self.output, self._go, self.reset
            )
        else:
            self._enter(BASE)

    def _load_option_bytes(self) -> None:
        writable = sum(1 << sector for sector in range(32) if sector not in self.flash.protected_sectors)
        options = (0x00 if self.flash.read_protected else 0xA5, 0xFF, 0xFF, 0xFF, *writable.to_bytes(4, "little"))
        self._system_memory[OPTION_BYTES : OPTION_BYTES + 16] = bytes(b for x in options for b in (x, x ^ 0xFF))

    def _go(self, vectors: int) -> None:
        self._bootloader = None
        for memory, base in ((self.flash.memory, BASE), (self.ram, RAM)):
            self.cpu.ctl_remove_cache(base, base + len(memory))
        self._enter(vectors)

    def _enter(self, vectors: int) -> None:
        stack, entry = struct.unpack("<II", self.cpu.mem_read(vectors, 8))
        self.cpu.reg_write(arm_const.UC_ARM_REG_SP, stack)
        self.cpu.reg_write(arm_const.UC_ARM_REG_PC, entry)

    def _usart(self, number: int) -> Usart:
        _, bus, _, port, pin = USARTS[number]

        def send(byte: int) -> None:
            if not self.ports[port].is_peripheral_output(pin):
                return
            if number == 1:
                if usart.matches(BAUD):
                    self.output.append(byte)
            elif (other := self.usarts[5 - number]).hears(usart.baud):
                other.received.append(byte)
                self._yield_cpu()

        usart = Usart(lambda: self.rcc.bus_hz(bus), self.received if number == 1 else deque(), send)
        return usart

    def _clocked(self, offset: int) -> Peripheral | None:
        peripheral, gate = self._slots.get(offset & -SLOT, (None, None))
        return peripheral if gate is None or self.rcc.enabled(*gate) else None

    def _read(self, offset: int) -> int:
        peripheral = self._clocked(offset)
        return peripheral.read(offset % SLOT) if peripheral else 0

    def _write(self, offset: int, value: int) -> None:
        if peripheral := self._clocked(offset):
            peripheral.write(offset % SLOT, value)
            if peripheral is self.rcc and self.clock_hz > self.controller.fastest_clock_hz:
                self.halted = True  # the flash cannot keep up
                self._yield_cpu()

    def _store_to_flash(self, _cpu: object, _access: int, address: int, size: int, value: int, _data: None) -> bool:
        return self.controller.store(address, size, value)

    def step(self) -> float:
        if not self._bootloader:
            return super().step()
        while self.input and self._bootloader:
            self._bootloader.receive(self.input.pop(0))
        return LONGEST_SLEEP if self._bootloader else 0

    def _receive(self) -> int | None:
        # Input waits for the firmware to listen, as if the host had sent it a little later.
        return super()._receive() if self.usarts[1].hears(BAUD) else None

    def _run(self, cycles: int) -> None:
        super()._run(cycles)
        self.asleep = not self.machine.meter.expired  # only WFI ends a run early

    def _serve_interrupts(self) -> int | None:
        irqs = [USART_IRQ + number for number, usart in self.usarts.items() if usart.interrupting]
        pending = [FIRST_IRQ + irq for irq in irqs if self.core.irq_enabled(irq)]
        wait = self.core.cycles_to_tick()
        if wait is not None and wait <= 0:
            pending.append(SYSTICK)
        if not pending:
            return wait
        self.asleep = False
        if self.machine.get(arm_const.UC_ARM_REG_PRIMASK):
            return MASKED_POLL
        for exception in pending:
            if exception == SYSTICK:
                self.core.take_tick()
            self._take_exception(exception)
        return self.core.cycles_to_tick()

    def _take_exception(self, number: int) -> None:
        table = self.core.registers[core.VTOR] or (SYSTEM_MEMORY if self._rom_at_zero else BASE)
        stack = (self.machine.get(arm_const.UC_ARM_REG_SP) - 32) & ~7
        if stack in self.ram_range and stack + 31 in self.ram_range:
            struct.pack_into("<8I", self.ram, stack - RAM, *self.cpu.reg_read_batch(FRAME))
        elif number != HARD_FAULT:
            raise CpuError("the stack has no room for an exception's frame")
        try:
            (handler,) = struct.unpack("<I", self.cpu.mem_read(table + 4 * number, 4))
        except unicorn.UcError as error:
            raise CpuError("the vector table is outside memory") from error
        self._call_handler(handler, stack)

    def _fault(self, error: CpuError) -> None:
        undefined = getattr(error.__cause__, "errno", None) in (unicorn.UC_ERR_INSN_INVALID, unicorn.UC_ERR_EXCEPTION)
        self.core.registers[core.CFSR] |= UNDEFINSTR if undefined else PRECISERR
        self._take_exception(HARD_FAULT)
