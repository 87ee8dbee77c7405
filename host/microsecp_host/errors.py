"""Failures that a user can act on. The command prints the message and exits with status 2."""


class MicrosecpError(Exception):
    """The job could not be done. The message names the cause and, where there is one, the cure."""


class PortError(MicrosecpError):
    """The port cannot be opened, or has gone away."""


class LinkError(MicrosecpError):
    """The board answered late, wrongly or not at all. Another try may work."""


class BoardResetError(LinkError):
    """The board restarted in the middle of a command."""


class DeviceError(MicrosecpError):
    """Code on the board raised an exception."""

    def __init__(self, port: str, traceback: str, output: str = "") -> None:
        super().__init__(f"{port}: {traceback.strip()}")
        self.traceback = traceback
        self.output = output

    @property
    def exception(self) -> str:
        """The traceback's last line, such as `ValueError: digest must be 32 bytes`."""
        return self.traceback.strip().rpartition("\n")[2]
