"""A package mirror for the guest. QEMU runs this file for each connection, so nothing listens."""

import hashlib
import shlex
import shutil
import socket
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler

_ADDRESS = "10.0.2.100"
ROOT_FILES = {
    "etc/apt/sources.list": f"deb [trusted=yes] http://{_ADDRESS}/debian ./\n",
    "etc/pip.conf": (
        f"[global]\nindex-url = http://{_ADDRESS}/simple\n"
        f"trusted-host = {_ADDRESS}\ntimeout = 120\n"
    ),
}


class Mirror:
    def __init__(self, folder, debs, wheels):
        self._folder = folder
        shutil.copytree(debs, folder / "debian")
        entries = map(_entry, sorted((folder / "debian").glob("*.deb")))
        (folder / "debian/Packages").write_text("\n".join(entries))
        for wheel in wheels.glob("*.whl"):
            project = folder / "simple" / wheel.name.partition("-")[0].lower().replace("_", "-")
            project.mkdir(parents=True, exist_ok=True)
            shutil.copy(wheel, project)

    def qemu_options(self):
        """`restrict` keeps the guest from reaching anything else."""
        server = shlex.join([sys.executable, "-I", "-S", __file__, str(self._folder)])
        network = f"user,id=cafe,restrict=on,ipv6=off,guestfwd=tcp:{_ADDRESS}:80-cmd:{server}"
        return ["-netdev", network, "-device", "virtio-net-pci,netdev=cafe,id=cable"]


def _entry(package):
    fields = subprocess.run(["dpkg-deb", "--field", package], capture_output=True, check=True)
    content = package.read_bytes()
    return (
        f"{fields.stdout.decode().rstrip()}\nFilename: ./{package.name}\nSize: {len(content)}\n"
        f"SHA256: {hashlib.sha256(content).hexdigest()}\n"
    )


class _Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_what):
        """Standard error is the connection too."""


if __name__ == "__main__":
    _Handler(socket.socket(fileno=0), ("guest", 0), None, directory=sys.argv[1])
