"""Runs in the virtual Pi, as the programs of cafe.sh's phone and till. Prints JSON."""

import json
import socket
import struct
import sys
import time
from contextlib import suppress
from pathlib import Path

PI, PI_ON_THE_CABLE = "10.42.0.1", "192.0.2.2"
TILLS = {"IPv4": "192.0.2.1", "IPv6": "2001:db8:cafe::1"}
TILL_PORT, SSH_PORT = 9100, 22
CALLS = Path("/calls")
PATIENCE_SECONDS = 4


def till():
    """Takes connections, and keeps a file for each kind of datagram that has ever reached it."""
    CALLS.mkdir(exist_ok=True)
    with _listener(TILL_PORT), socket.socket(socket.AF_INET6, socket.SOCK_DGRAM) as line:
        line.bind(("::", TILL_PORT))
        while True:
            (CALLS / line.recv(16).decode()).touch()


def other_program():
    """Stands in for the Pi's SSH server."""
    with _listener(SSH_PORT):
        time.sleep(24 * 3600)


def keep_calling():
    lines = {kind: _datagrams_to(address) for kind, address in TILLS.items()}
    while True:
        for kind, line in lines.items():
            with suppress(OSError):
                line.sendto(kind.encode(), (TILLS[kind], TILL_PORT))
        time.sleep(0.05)


def reached():
    """What the phone gets an answer from, besides the table."""
    answers = {f"the till over {kind}": _connects(at, TILL_PORT) for kind, at in TILLS.items()}
    answers["SSH"] = _connects(PI, SSH_PORT) or _connects(PI_ON_THE_CABLE, SSH_PORT)
    answers["the cafe's DNS"] = _finds_the_tills_name()
    return [what for what, has_answered in answers.items() if has_answered]


def offer():
    """The address and the numbers of the options that DHCP offers a new phone."""
    hardware = bytes.fromhex(Path("/sys/class/net/wlan1/address").read_text().replace(":", ""))
    header = struct.pack("!4BI2H16x16s192x", 1, 1, 6, 0, 1, 0, 0x8000, hardware)
    discover = bytes((99, 130, 83, 99, 53, 1, 1, 55, 3, 1, 3, 6, 255))
    with _datagrams_to(PI) as line:
        line.settimeout(30)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        line.bind(("", 68))
        line.sendto(header + discover, ("255.255.255.255", 67))
        answer = line.recv(1500)
    options, rest = [], answer[240:]
    while rest[0] != 255:
        options.append(rest[0])
        rest = rest[2 + rest[1] :]
    return socket.inet_ntoa(answer[16:20]), options


def page(link):
    from urllib.request import urlopen

    with urlopen(link, timeout=60) as answer:
        return answer.read().decode()


def _listener(port):
    return socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)


def _datagrams_to(address):
    return socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET, socket.SOCK_DGRAM)


def _connects(address, port):
    with suppress(OSError), socket.create_connection((address, port), PATIENCE_SECONDS):
        return True
    return False


def _finds_the_tills_name():
    question = struct.pack("!6H", 1, 0x100, 1, 0, 0, 0) + b"\4till\4test\0\0\1\0\1"
    with suppress(OSError), _datagrams_to(PI) as line:
        line.settimeout(PATIENCE_SECONDS)
        line.sendto(question, (PI, 53))
        return socket.inet_aton(TILLS["IPv4"]) in line.recv(512)
    return False


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
