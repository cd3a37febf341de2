"""The owner's key and its signatures. OpenSSH's `ssh-keygen -Y` does all the cryptography."""

import re
import subprocess
import tempfile
from pathlib import Path

from companion.system.updates.errors import BadKey
from companion.words import _

_SIGNER = "owner"
# A signature that the same key made for another purpose, such as a git commit, is of no use here.
_NAMESPACE = "table-companion-update"
_PUBLIC_KEY = re.compile(rb"((?:sk-)?(?:ssh|ecdsa)-\S+ AAAA[A-Za-z0-9+/]+=*)(?: .*)?")


def public_key_in(path: Path) -> bytes:
    """Takes either file of a key pair, and returns the public key without its comment."""
    beside = path.with_name(f"{path.name}.pub")
    try:
        text = (beside if beside.exists() else path).read_bytes()
    except OSError as error:
        message = _("The key {path} cannot be read: {cause}")
        raise BadKey(message.format(path=path, cause=error.strerror)) from None
    found = _PUBLIC_KEY.fullmatch(text.removeprefix(b"\xef\xbb\xbf").strip())
    if not found:
        message = _("{path} is not an OpenSSH public key. Name the file that ends in .pub.")
        raise BadKey(message.format(path=path))
    return found[1] + b"\n"


def make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    _ssh_keygen("-q", "-t", "ed25519", "-N", "", "-C", "Table Companion", "-f", path)


def signature_of(file: Path, key: Path) -> bytes:
    _ssh_keygen("-q", "-Y", "sign", "-n", _NAMESPACE, "-f", key, file)
    return file.with_name(f"{file.name}.sig").read_bytes()


def is_signed(file: Path, signature: bytes, public_key: bytes) -> bool:
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch, file.open("rb") as content:
        signers, written = Path(scratch, "signers"), Path(scratch, "signature")
        signers.write_bytes(f"{_SIGNER} ".encode() + public_key)
        written.write_bytes(signature)
        command = ["ssh-keygen", "-Y", "verify", "-n", _NAMESPACE, "-I", _SIGNER]
        command += ["-f", str(signers), "-s", str(written)]
        return subprocess.run(command, stdin=content, capture_output=True).returncode == 0


def _ssh_keygen(*arguments: str | Path) -> None:
    """It asks for a key's passphrase on the terminal, whatever is captured."""
    try:
        done = subprocess.run(
            ["ssh-keygen", *map(str, arguments)], capture_output=True, text=True, errors="replace"
        )
    except FileNotFoundError:
        raise BadKey(_("This needs ssh-keygen. Install OpenSSH's client, 8.1 or later.")) from None
    if done.returncode:
        raise BadKey(_("ssh-keygen failed: {cause}").format(cause=done.stderr.strip()))
