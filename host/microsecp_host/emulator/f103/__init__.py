"""emu:stm32f103ze and emu:stm32f103cb: enough of the chip to run the very image that is flashed.

Registers and bits have the names that ST's RM0008 and PM0075 and the ARMv7-M manual give them. Where the chip punishes
a mistake, such as a wrong baud rate or a peripheral without its clock, so does the model.
"""

from microsecp_host.emulator.f103.board import F103Board

__all__ = ["F103Board"]
