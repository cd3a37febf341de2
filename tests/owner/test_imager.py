import subprocess

import pytest
import yaml

from companion.owner.imager import first_boot_edit, names_a_user

CMDLINE = "console=tty1 root=PARTUUID=1-02 rootwait"
IMAGED = """#cloud-config
# Written by Imager
hostname: table
users:
- name: renée
  passwd: "$y$j9T$abc"
runcmd:
  - [ rfkill, unblock, wifi ]
"""
FIRST_RUN = "#!/bin/bash\n\nset +e\nuserconf owner\nrm -f /boot/firstrun.sh\nexit 0\n"


def edited(folder, **files):
    """Returns the file that changed, and its text. Doing it again must change nothing."""
    for name, text in {"cmdline": CMDLINE + "\n", **files}.items():
        name = {"cmdline": "cmdline.txt", "script": "firstrun.sh"}.get(name, "user-data")
        (folder / name).write_bytes(text.encode())
    name, content = first_boot_edit(folder)
    (folder / name).write_bytes(content)
    assert first_boot_edit(folder) is None
    return name, content.decode()


@pytest.mark.parametrize(
    "before",
    [
        IMAGED,
        IMAGED.rstrip(),
        IMAGED.replace("\n", "\r\n"),
        "#cloud-config\n\n# bootcmd:\n#  - only comments\n",
        IMAGED + "bootcmd:\n- echo one\n- [echo, two]\nlocale: fr_FR\n",
        IMAGED + "bootcmd:  # mine\n    # first\n    - echo one\n",
    ],
)
def test_user_data_keeps_every_line_and_gains_one_command(tmp_path, before):
    name, after = edited(tmp_path, user_data=before)
    lines = iter(after.splitlines())
    assert name == "user-data" and all(line in lines for line in before.splitlines())
    then, now = yaml.safe_load(before) or {}, yaml.safe_load(after)
    ours, *theirs = now.pop("bootcmd")
    assert (theirs, now) == (then.pop("bootcmd", []), then)
    assert ours.endswith("sh /boot/firmware/table-setup/first-boot.sh --now")
    # It stays in user-data after the folder has gone, and must then do nothing.
    assert subprocess.run(["sh", "-c", ours]).returncode == 0


@pytest.mark.parametrize(
    "user_data",
    [
        "",
        "#!/bin/sh\necho mine\n",
        IMAGED + "bootcmd: [echo one]\n",
        IMAGED + "bootcmd:\n",
        IMAGED + "...\n",
        IMAGED + "  broken: [\n",
    ],
)
def test_the_kernel_starts_it_where_user_data_cannot_be_added_to(tmp_path, user_data):
    name, after = edited(tmp_path, user_data=user_data, cmdline=f"{CMDLINE}\r\n#{CMDLINE}\r\n")
    live, old = after.splitlines()
    assert (name, old) == ("cmdline.txt", f"#{CMDLINE}")
    assert live.startswith(f"{CMDLINE} systemd.run=/boot/firmware/table-setup/first-boot.sh ")


def test_imagers_script_gets_one_line_before_it_deletes_itself(tmp_path):
    cmdline = f"{CMDLINE} systemd.run=/boot/firstrun.sh"
    name, after = edited(tmp_path, script=FIRST_RUN, cmdline=cmdline, user_data=IMAGED)
    lines = after.splitlines()
    assert name == "firstrun.sh" and "first-boot.sh" in lines.pop(1)
    assert lines == FIRST_RUN.splitlines()


def test_a_script_that_nothing_runs_is_left_alone(tmp_path):
    assert edited(tmp_path, script=FIRST_RUN)[0] == "cmdline.txt"


@pytest.mark.parametrize(
    ("files", "has_user"),
    [
        ({"user_data": IMAGED}, True),
        ({"script": FIRST_RUN}, True),
        ({"user_data": "#cloud-config\n#users:\n#- name: pi\n"}, False),
    ],
)
def test_a_card_with_no_user_is_noticed(tmp_path, files, has_user):
    edited(tmp_path, **files)
    assert names_a_user(tmp_path) is has_user
