import json
import os
from types import SimpleNamespace

import pytest

from companion.kiosk.stick import next_backup
from companion.store.errors import StoreError
from companion.system.service import usb_helper
from companion.system.service.usb_helper import Refusal, Volume, choose_volume


def part(path, fstype, size=100, mountpoint=None):
    return {"path": path, "tran": None, "fstype": fstype, "size": size, "mountpoint": mountpoint}


def usb(*children, fstype=None, size=1000):
    return part("/dev/sda", fstype, size) | {"tran": "usb", "children": list(children)}


SD_CARD = part("/dev/mmcblk0", None) | {"children": [part("/dev/mmcblk0p3", "vfat")]}
BOOT_DISK = usb(part("/dev/sdb1", "vfat"), part("/dev/sdb2", "ext4", mountpoint="/"))
EMPTY_SLOT = usb(size=0)
STICK = usb(part("/dev/sda1", "vfat"))


@pytest.mark.parametrize(
    ("disks", "volume"),
    [
        ([SD_CARD, BOOT_DISK, EMPTY_SLOT, STICK], ("/dev/sda1", "vfat")),
        ([usb(fstype="ntfs")], ("/dev/sda", "ntfs3")),
        ([usb(part("/dev/sda1", "vfat"), part("/dev/sda2", "exfat", 900))], ("/dev/sda2", "exfat")),
    ],
)
def test_the_stick_is_found(disks, volume):
    assert choose_volume(disks) == volume


@pytest.mark.parametrize(
    ("disks", "words"),
    [
        ([SD_CARD, BOOT_DISK, EMPTY_SLOT], "No USB stick"),
        ([STICK, STICK], "More than one"),
        ([usb(part("/dev/sda1", "apfs"))], "Format it as"),
        ([usb(part("/dev/sda1", "vfat"), part("/dev/sda2", "apfs", 900))], "Format it as"),
    ],
)
def test_anything_else_is_refused(disks, words):
    with pytest.raises(Refusal, match=words):
        choose_volume(disks)


def test_a_stick_with_no_owners_is_given_to_the_table():
    assert Volume("/dev/sda1", "vfat").options(7, 8) == "nosuid,nodev,noexec,uid=7,gid=8"
    assert Volume("/dev/sda1", "ext4").options(7, 8) == "nosuid,nodev,noexec"


def lun(path, fstype, *children, host=0, size=10**9, ro=False, kind="disk"):
    details = {"path": path, "type": kind, "ro": ro, "hctl": f"{host}:0:0:{ord(path[-1]) % 8}"}
    return usb(*children, fstype=fstype, size=size) | details


DATA = lun("/dev/sdb", None, part("/dev/sdb1", "vfat"))
CD_ROM = lun("/dev/sr0", "iso9660", kind="rom")
LOCKED = lun("/dev/sda", "vfat", ro=True, size=10**10)
EFI = part("/dev/sdb2", "vfat", 200) | {"parttype": "0xef"}
LIVE_SYSTEM = part("/dev/sdb3", "iso9660", 900)


@pytest.mark.parametrize(
    "disks",
    [
        [CD_ROM, DATA],
        [CD_ROM, LOCKED, DATA],
        [lun("/dev/sda", None), DATA],
        [lun("/dev/sda", "vfat", size=1440 * 1024), DATA],
        [lun("/dev/sda", None, size=0), DATA, lun("/dev/sdc", None, size=0, host=1)],
        [lun("/dev/sdb", "iso9660", LIVE_SYSTEM, EFI, part("/dev/sdb1", "vfat"))],
    ],
    ids=["cd-rom", "locked disk", "encrypted disk", "floppy", "empty slots", "partitions"],
)
def test_a_stick_that_is_several_devices_lends_its_one_writable_volume(disks):
    for listing in (disks, disks[::-1]):
        volume = choose_volume(listing)
        assert volume.device == "/dev/sdb1" and "ro" not in volume.options(7, 8).split(",")


@pytest.mark.parametrize(
    ("disks", "words"),
    [
        ([CD_ROM], "No USB stick"),
        ([CD_ROM, DATA, lun("/dev/sdc", "vfat", host=1)], "More than one"),
        ([DATA, lun("/dev/sdc", "vfat", host=1, ro=True)], "More than one"),
        ([DATA, lun("/dev/sdc", "exfat")], "More than one"),
        ([LOCKED, lun("/dev/sdb", None)], "Format it as"),
        ([lun("/dev/sdb", "iso9660", LIVE_SYSTEM, EFI)], "Format it as"),
    ],
)
def test_two_sticks_two_cards_or_no_volume_of_ones_own_are_refused(disks, words):
    with pytest.raises(Refusal, match=words):
        choose_volume(disks)


@pytest.mark.parametrize(("fstype", "options"), [("vfat", ",ro"), ("ext4", ",ro,noload")])
def test_a_write_protected_stick_is_lent_for_reading(tmp_path, monkeypatch, fstype, options):
    commands = []

    def run(_complaint, *command):
        commands.append(command)
        return json.dumps({"blockdevices": [CD_ROM, lun("/dev/sda", fstype, ro=True)]})

    monkeypatch.setattr(usb_helper, "_run", run)
    monkeypatch.setattr("pwd.getpwnam", lambda name: SimpleNamespace(pw_uid=7, pw_gid=8))
    with usb_helper._mounted(tmp_path) as folder:
        assert folder == tmp_path and not list(tmp_path.iterdir())
        assert commands[-1][0] == "mount" and commands[-1][4].endswith(options)


def test_backing_up_to_a_write_protected_stick_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_flag=os.ST_RDONLY))
    with pytest.raises(StoreError, match="write-protected"):
        next_backup(tmp_path)
