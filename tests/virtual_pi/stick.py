"""A USB stick to plug into the virtual Pi."""

from tests.virtual_pi.build.card import MEGABYTE, format_as_fat32
from tests.virtual_pi.build.tools import run

_ADVERTS_MEGABYTES = 64


class Stick:
    """FAT32, in one partition. It also shows its maker's read-only disk, as gift sticks do."""

    def __init__(self, folder, megabytes=64):
        self._volume, self._adverts = folder / "stick.img", folder / "adverts.img"
        for image, size in ((self._volume, megabytes), (self._adverts, _ADVERTS_MEGABYTES)):
            with image.open("wb") as file:
                file.truncate((1 + size) * MEGABYTE)
            run("sfdisk", image, input="1M,,c\n")
            format_as_fat32(image, 1, size)

    def plug_in(self, pi):
        order = pi.machine.order
        order("device_add", driver="usb-bot", id="stick")
        for lun, image in enumerate((self._adverts, self._volume)):
            disk = {"node-name": image.stem, "read-only": image is self._adverts}
            order("blockdev-add", driver="file", filename=str(image), **disk)
            order("device_add", driver="scsi-hd", bus="stick.0", lun=lun, drive=image.stem)
        order("qom-set", path="stick", property="attached", value=True)
        pi.until(lambda: pi.run("lsblk -nro NAME,FSTYPE").count("1 vfat") == 3, "the stick")

    def pull_out(self, pi):
        pi.machine.order("device_del", id="stick")
        pi.until(lambda: pi.run("lsblk -nro NAME,FSTYPE").count("1 vfat") == 1, "it to go")
        for image in (self._adverts, self._volume):
            pi.machine.order("blockdev-del", **{"node-name": image.stem})

    def put(self, file):
        run("mcopy", "-o", "-i", f"{self._volume}@@1M", file, "::")

    def files(self):
        return run("mdir", "-b", "-i", f"{self._volume}@@1M").split()
