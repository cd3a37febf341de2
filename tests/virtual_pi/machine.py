"""One run of QEMU, from switching on to the power going."""

import json
import os
import shlex
import socket
import subprocess
import time
from contextlib import ExitStack

from PIL import Image

from tests.virtual_pi.boards import CORE
from tests.virtual_pi.build.card import read_boot_file
from tests.virtual_pi.build.kernel import kernel

LONGEST_SILENCE_SECONDS = 1200
# Page-table isolation, which address randomisation forces on, is very slow to emulate.
_FIRMWARE_WORDS = "nokaslr mitigations=off console=hvc0 quiet"
SOUND_RATE = 22050


class Machine:
    """Recordings and the kernel's log go in `folder`. `uart` is what the header's port meets.

    With a `mirror`, it has a network socket, whose cable is out at first.
    """

    def __init__(self, board, card, folder, uart="/dev/null", saved_state=None, mirror=None):
        self.folder = folder
        folder.mkdir(parents=True)
        board.write_device_tree(folder / "board.dtb")
        self._cleanup = ExitStack()
        monitor, agent = socket.socketpair(), socket.socketpair()
        self._monitor, self._agent = (self._lines(ours) for ours, _ in (monitor, agent))
        with monitor[1], agent[1], (folder / "qemu.log").open("w") as log:
            ends = (monitor[1].fileno(), agent[1].fileno())
            command = _command(board, card, folder, os.path.realpath(uart), *ends)
            if mirror:
                command += mirror.qemu_options()
            if saved_state:
                command += ["-incoming", f"exec:cat {shlex.quote(str(saved_state))}"]
            self._qemu = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, pass_fds=ends
            )
        try:
            self._receive(self._monitor)
            self.order("qmp_capabilities")
            if mirror:
                self.order("set_link", name="cable", up=False)
            if saved_state:
                self._wait_while("query-status", "inmigrate")
                self.order("cont")
            elif "systemd.unit=" not in read_boot_file(card, "cmdline.txt").splitlines()[0]:
                self._receive(self._agent)
        except BaseException:
            self.cut_power()
            raise

    def cut_power(self):
        self._qemu.kill()
        self._qemu.wait()
        self._cleanup.close()

    def shut_down(self):
        self.run("systemd-run --on-active=1 systemctl poweroff")
        self.wait_for_the_end()

    def wait_for_the_end(self):
        """QEMU ends when the Pi restarts, too."""
        self._qemu.wait(LONGEST_SILENCE_SECONDS)
        self._cleanup.close()

    def save_state(self, path):
        """Stops it for good. With its card as it is now, another machine can go on from here."""
        self.order("stop")
        self.order("migrate-set-parameters", **{"max-bandwidth": 2**40})
        self.order("migrate", uri=f"exec:cat >{shlex.quote(str(path))}")
        assert self._wait_while("query-migrate", "setup", "active", "device") == "completed"

    def ask(self, verb, *arguments):
        """Calls a function of guest/agent.py."""
        _send(self._agent, [verb, *arguments])
        answer = self._receive(self._agent)
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def run(self, command, check=True):
        """In a root shell. Returns what it printed."""
        status, printed = self.ask("run", command)
        assert status == 0 or not check, f"{command} ended with {status}:\n{printed}"
        return printed

    def order(self, command, **arguments):
        """Gives QEMU a QMP command."""
        _send(self._monitor, {"execute": command, "arguments": arguments})
        while "event" in (answer := self._receive(self._monitor)):
            pass
        assert "error" not in answer, answer["error"]
        return answer["return"]

    def picture(self):
        self.order("screendump", filename=str(self.folder / "screen.ppm"))
        with Image.open(self.folder / "screen.ppm") as picture:
            return picture.convert("RGB")

    def _wait_while(self, query, *statuses):
        while (status := self.order(query)["status"]) in statuses:
            time.sleep(0.1)
        return status

    def _lines(self, connection):
        connection.settimeout(LONGEST_SILENCE_SECONDS)
        self._cleanup.enter_context(connection)
        return self._cleanup.enter_context(connection.makefile("rw", encoding="utf-8"))

    def _receive(self, lines):
        line = lines.readline()
        assert line, f"QEMU has ended. {(self.folder / 'qemu.log').read_text()}"
        return json.loads(line)


def _send(lines, message):
    print(json.dumps(message), file=lines, flush=True)


def _command(board, card, folder, uart, monitor, agent):
    width, height = board.screen
    # As the firmware does: only the first line counts, and serial0 is an alias.
    words = read_boot_file(card, "cmdline.txt").splitlines()[0].replace("serial0", "ttyAMA0")
    recording = f"out.frequency={SOUND_RATE},out.channels=1"
    options = [
        ("-machine", "virt"),
        ("-dtb", folder / "board.dtb"),
        ("-kernel", kernel() / "vmlinuz"),
        ("-initrd", kernel() / "initrd"),
        ("-append", f"{_FIRMWARE_WORDS} {words}"),
        # What the guest has flushed survives in the host's cache, and the rest dies with QEMU.
        ("-drive", f"file={card},format=raw,if=virtio,cache=unsafe"),
        ("-display", "none"),
        ("-chardev", f"socket,id=monitor,fd={monitor}"),
        ("-mon", "monitor,mode=control"),
        ("-chardev", f"serial,id=uart,path={uart}"),
        ("-serial", "chardev:uart"),
        ("-device", "virtio-serial-pci"),
        ("-chardev", f"file,id=console,path={folder}/console.log"),
        ("-device", "virtconsole,chardev=console"),
        ("-chardev", f"socket,id=agent,fd={agent}"),
        ("-device", "virtserialport,chardev=agent,name=agent"),
        ("-device", f"virtio-gpu-pci,xres={width},yres={height}"),
        ("-device", "virtio-keyboard-pci"),
        ("-device", "virtio-rng-pci"),
        ("-device", "qemu-xhci"),
        *(("-audiodev", f"wav,id={n},path={folder}/{n}.wav,{recording}") for n in ("jack", "usb")),
    ]
    if board.has_jack:
        options += [("-device", "intel-hda"), ("-device", "hda-output,audiodev=jack,mixer=off")]
    return [*CORE, "-no-reboot", *(str(word) for option in options for word in option)]
