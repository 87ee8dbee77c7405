"""Things that stand between the host and a board's pty: a faulty line, and network serial servers."""

import os
import select
import socket
import threading
import time
import tty
from contextlib import closing, contextmanager, suppress
from types import SimpleNamespace

import serial
from serial import rfc2217


@contextmanager
def background(work):
    """Runs `work(stop)` in a thread until the block ends."""
    stop = threading.Event()
    thread = threading.Thread(target=work, args=(stop,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


@contextmanager
def open_pty():
    """The master's file and the path of a new pty."""
    master, slave = os.openpty()
    tty.setraw(slave)
    with open(master, "r+b", buffering=0) as near, open(slave, "rb"):
        yield near, os.ttyname(slave)


def relay(host, board, stop, to_board=bytes, to_host=bytes):
    """Copies between two files through the two filters, until either file or filter ends the connection."""
    with suppress(OSError):
        while not stop.is_set():
            for source in select.select([host, board], [], [], 0.02)[0]:
                if not (data := os.read(source.fileno(), 4096)):
                    return
                sink, data = (board, to_board(data)) if source is host else (host, to_host(data))
                sink.write(data)


class FaultyLine:
    """Applies `faults`, which maps a position in the traffic of both directions to the name of a fault."""

    def __init__(self, board, faults, random=None, stall=0.0):
        self.board, self.faults, self.random, self.stall = board, faults, random, stall
        self.position = 0
        self.struck = []

    def spoil(self, data):
        spoilt = bytearray()
        for byte in data:
            fault = self.faults.get(self.position)
            self.position += 1
            self.struck += [fault] if fault else []
            if fault == "disconnect":
                raise ConnectionResetError
            if fault == "stall":
                time.sleep(self.stall)
            elif fault == "reset":
                self.board.reset()
            elif fault == "flip":
                byte ^= 1 << self.random.randrange(8)
            elif fault == "garble":
                byte = self.random.choice(b"\x01\x02\x03\x04\r\n>0123456789\xff")
            if fault != "drop":
                spoilt.append(byte)
        return spoilt

    @contextmanager
    def port(self):
        with open_pty() as (near, path), serial.Serial(self.board.port) as far:

            def work(stop):
                with closing(near):
                    relay(near, far, stop, self.spoil, self.spoil)

            with background(work):
                yield path


@contextmanager
def tcp_server(scheme, handle):
    """The URL of a loopback server that calls `handle(connection, stop)` for one client after another."""
    with socket.create_server(("127.0.0.1", 0)) as server:

        def work(stop):
            while not stop.is_set():
                if select.select([server], [], [], 0.02)[0]:
                    with server.accept()[0] as connection:
                        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                        handle(connection, stop)

        with background(work):
            yield f"{scheme}://127.0.0.1:{server.getsockname()[1]}"


def bridge(connection, port, stop, telnet=False):
    with connection.makefile("rwb", buffering=0) as near, serial.Serial(port) as far:
        if not telnet:
            relay(near, far, stop)
            return
        # A pty has no modem lines, so a loopback port takes the client's settings in its place.
        manager = rfc2217.PortManager(serial.serial_for_url("loop://"), SimpleNamespace(write=connection.sendall))
        relay(near, far, stop, lambda data: b"".join(manager.filter(data)), lambda data: b"".join(manager.escape(data)))


def network_port(scheme, port):
    """Shares a pty as socket:// or rfc2217://."""
    return tcp_server(scheme, lambda connection, stop: bridge(connection, port, stop, telnet=scheme == "rfc2217"))
