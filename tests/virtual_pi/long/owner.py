"""A café's owner at their laptop: what Imager leaves on a card, and the two commands."""

import os
import sys

from companion.bundled import VERSION
from tests.virtual_pi.build.card import BOOT_FILES, boot_partition, copy_checkout, write_card
from tests.virtual_pi.build.root import stock_for
from tests.virtual_pi.build.tools import CHECKOUT, run
from tests.virtual_pi.long import mirror

_LIVE, _OLD = BOOT_FILES["cmdline.txt"].splitlines()
_RUN = "systemd.run_success_action=reboot systemd.unit=kernel-command-line.target"
# These are of the kind that Imager writes. Each names the host and makes a user.
_IMAGED = {
    "trixie": {
        "meta-data": "instance-id: imaged-1\n",
        "user-data": (
            "#cloud-config\nhostname: table-7\napt:\n  preserve_sources_list: true\n"
            "users:\n- name: owner\n  shell: /bin/bash\nruncmd:\n  - [touch, /imager-ran]\n"
        ),
    },
    # As it is once Raspberry Pi OS's initramfs has pointed it at /boot/firmware.
    "bookworm": {
        "cmdline.txt": f"{_LIVE} systemd.run=/boot/firmware/firstrun.sh {_RUN}\n{_OLD}\n",
        "firstrun.sh": (
            "#!/bin/bash\n\nset +e\n\necho table-7 >/etc/hostname\nuseradd owner  # userconf\n"
            "touch /imager-ran\nrm -f /boot/firmware/firstrun.sh\n"
            "sed -i 's| systemd[.][^ ]*||g' /boot/firmware/cmdline.txt\nexit 0\n"
        ),
    },
}
_AS_PI_OS_HAS_IT = {
    "etc/cloud/cloud.cfg.d/99_pi.cfg": (
        "datasource_list: [NoCloud, None]\n"
        "datasource: {NoCloud: {seedfrom: 'file:///boot/firmware/'}}\n"
        "network: {config: disabled}\n"
    ),
    "etc/systemd/system/cloud-init-local.service.d/boot.conf": (
        "[Unit]\nRequiresMountsFor=/boot/firmware\n"
    ),
}


class Owner:
    def __init__(self, home):
        self.home = home

    def make_card(self, release, card, *options):
        write_card(release, card, stock_for(release) / "root", mirror.ROOT_FILES | _AS_PI_OS_HAS_IT)
        with boot_partition(card) as boot:
            for name, text in _IMAGED[release].items():
                (boot / name).write_text(text)
            self._companion(CHECKOUT, "card", boot, *options)

    def make_update(self, folder, version, added_code=""):
        """From a copy of the project that has another version, and more code in real_table.py."""
        copy_checkout(source := folder / "source")
        named = source / "companion/bundled.py"
        named.write_text(named.read_text().replace(f'"{VERSION}"', f'"{version}"'))
        with (source / "companion/app/real_table.py").open("a") as module:
            module.write(added_code)
        self._companion(source, "update", folder, "--key", self.home / ".ssh/table-companion")
        return next(folder.glob("*.update"))

    def _companion(self, checkout, command, *words):
        # Fetching packages needs the real home's settings for pip.
        home = {"HOME": str(self.home)} if command == "card" else {}
        env = os.environ | home | {"PYTHONPATH": str(checkout)}
        run(sys.executable, "-m", "companion", command, *words, cwd=checkout, env=env)
