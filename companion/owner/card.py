"""Makes a freshly imaged SD card install the table at its first boot."""

import math
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from companion.bundled import bundled
from companion.owner.card_settings import gather_settings
from companion.owner.errors import OwnerError
from companion.owner.imager import first_boot_edit
from companion.owner.program import for_linux, pack_program, this_release
from companion.owner.removable import copy_whole
from companion.owner.setup_pages import pack_pages
from companion.settings.table import TableSettings
from companion.system.first_boot.layout import HOOK, KEY, PICTURES, PROGRAM
from companion.system.service import places
from companion.words import _, speaking

_FILES_OF_EVERY_CARD = ("config.txt", "cmdline.txt")
_KERNELS_OF_32_BITS = ("kernel.img", "kernel7.img", "kernel7l.img")
# Raspberry Pi OS rewrites its initramfs there when packages change.
_SPARE_BYTES = 16 * 2**20


def check_card(boot: Path) -> None:
    if not all((boot / name).is_file() for name in _FILES_OF_EVERY_CARD):
        message = _(
            "{path} is not a Pi's boot partition: it lacks config.txt or cmdline.txt. "
            "Put the card in again after Imager has written it, and name the drive called bootfs."
        )
        raise OwnerError(message.format(path=boot))
    if any((boot / name).exists() for name in _KERNELS_OF_32_BITS):
        raise OwnerError(_("This card is 32-bit. Write Raspberry Pi OS Lite (64-bit) to it."))


def prepare_card(
    boot: Path,
    schemas: Mapping[str, type],
    settings: Path | None,
    options: Mapping[str, str],
    public_key: bytes,
) -> None:
    """Everything is made and checked on the laptop before anything is written to the card."""
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name)
        setup, dropped = draft / places.SETUP.name, draft / places.DROP.name
        own = gather_settings(schemas, settings, options, dropped).of("table", TableSettings)
        setup.mkdir()
        with speaking(own.language):
            pack_pages(setup / PICTURES, own.name)
        (setup / KEY).write_bytes(public_key)
        for script in (HOOK, places.SETUP_SERVICE):
            (setup / script).write_bytes(for_linux(bundled("systemd") / script))
        files = [path for path in sorted(draft.rglob("*")) if path.is_file()]
        # These two set the Pi going, so they go last.
        pack_program(setup / PROGRAM, this_release())
        files.append(setup / PROGRAM)
        if edit := first_boot_edit(boot):
            (draft / edit[0]).write_bytes(edit[1])
            files.append(draft / edit[0])
        _need_room(boot, sum(file.stat().st_size for file in files) + _SPARE_BYTES)
        for file in files:
            copy_whole(file, boot / file.relative_to(draft))


def _need_room(boot: Path, needed: int) -> None:
    if (free := shutil.disk_usage(boot).free) < needed:
        message = _("This needs {needed} MB on the SD card, which has only {free} MB free.")
        raise OwnerError(message.format(needed=math.ceil(needed / 2**20), free=free // 2**20))
