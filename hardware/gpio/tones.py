"""Starts `square_wave` on a line, and gives it its orders."""

import os
import subprocess
import sys

from hardware.gpio import square_wave

_STOP_SECONDS = 1.0


class ToneMaker:
    def __init__(self, line: int) -> None:
        """`line` is the file descriptor of an output that has been requested."""
        self._line = line
        self._process = self._start()

    def play(self, hertz: float, duty: float) -> None:
        """Sets the tone without waiting. If the process was killed, a tone starts another."""
        if self._process.poll() is not None and duty:
            self.close()
            self._process = self._start()
        assert self._process.stdin
        try:
            self._process.stdin.write(square_wave.ORDER.pack(hertz, duty))
        except BrokenPipeError:
            square_wave.set_level(self._line, False)

    def close(self) -> None:
        try:
            self._process.communicate(timeout=_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _start(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-I", "-S", square_wave.__file__, str(self._line)]
        # In its own session, so that Ctrl-C reaches only the table, which then ends it.
        process = subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, pass_fds=[self._line], start_new_session=True
        )
        assert process.stdin
        os.set_blocking(process.stdin.fileno(), False)
        return process
