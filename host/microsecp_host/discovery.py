"""Finds the boards that are plugged in, from what USB says about them. No port is opened."""

import os
import sys
import time
from dataclasses import dataclass

from serial.tools import list_ports

from microsecp_host.errors import PortError

RETURN_TIMEOUT = 5.0
USB_VENDORS = {
    0x303A: "Espressif USB",
    0xF055: "MicroPython USB",
    0x2E8A: "Raspberry Pi USB",
    0x0483: "ST USB or ST-LINK",
    0x10C4: "CP210x bridge",
    0x1A86: "CH34x bridge",
    0x0403: "FTDI bridge",
    0x067B: "PL2303 bridge",
}


@dataclass(frozen=True)
class UsbPort:
    device: str
    description: str
    kind: str | None  # None where the vendor is not known for boards or serial bridges
    serial_number: str | None = None
    socket: str | None = None  # the place on the USB tree, which outlasts a change of name


def usb_ports() -> list[UsbPort]:
    return [
        UsbPort(
            port.device,
            port.description,
            USB_VENDORS.get(port.vid),
            port.serial_number,
            port.location and port.location.partition(":")[0],
        )
        for port in sorted(list_ports.comports(), key=lambda port: port.device)
        if port.vid is not None
    ]


def likely_boards() -> list[UsbPort]:
    """The ports of known vendors, or failing that every USB serial port."""
    ports = usb_ports()
    if not ports:
        raise PortError(
            "no board is plugged in. Check that the cable carries data, or name a port with --port; "
            "`--port emu:stm32f103ze` is an emulated board"
        )
    return [port for port in ports if port.kind] or ports


def find_port() -> str:
    """The one board that is plugged in. If there are several, asks at a terminal and refuses elsewhere."""
    ports = likely_boards()
    if len(ports) == 1:
        return ports[0].device
    menu = "".join(f"\n  {number}  {port.device}  {port.description}" for number, port in enumerate(ports, 1))
    if sys.stdin.isatty() and sys.stderr.isatty():
        print(f"Several boards are plugged in:{menu}\nWhich one? ", end="", file=sys.stderr, flush=True)
        answer = sys.stdin.readline().strip()
        for number, port in enumerate(ports, 1):
            if answer in (str(number), port.device):
                return port.device
    raise PortError(f"several boards are plugged in; choose one with --port:{menu}")


class Tracker:
    """Follows a USB board whose port vanishes at a reset and returns under another name."""

    def __init__(self, port: str) -> None:
        self.port = port
        ports = usb_ports()
        self.origin = next((usb for usb in ports if usb.device in (port, os.path.realpath(port))), None)
        # Cheap bridges share one serial number, so it identifies only a board that did not have a twin.
        numbers = [usb.serial_number for usb in ports]
        self.had_twin = self.origin is not None and numbers.count(self.origin.serial_number) > 1

    def locate(self) -> str | None:
        """The board's port now, or None while it is away: its old name may have passed to another board."""
        if origin := self.origin:
            ports = usb_ports()
            same = [usb.device for usb in ports if origin.socket and usb.socket == origin.socket]
            if not same and origin.serial_number and not self.had_twin:
                same = [usb.device for usb in ports if usb.serial_number == origin.serial_number]
            if not (same or origin.socket):
                same = [usb.device for usb in ports if usb == origin]
            if not same:
                return None
            if not {self.port, os.path.realpath(self.port)} & set(same):
                self.port = same[0]
        return self.port

    def wait(self, timeout: float = RETURN_TIMEOUT) -> str:
        """The board's port, once it is back."""
        deadline = time.monotonic() + timeout
        while (port := self.locate()) is None:
            if time.monotonic() > deadline:
                raise PortError(f"{self.port}: the board has left the USB bus and not come back. Plug it in again")
            time.sleep(0.1)
        return port
