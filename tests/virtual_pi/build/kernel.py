"""Debian's arm64 kernel, with the drivers that the virtual Pi needs and the smallest initrd.

Raspberry Pi OS gives both of its releases a 6.12 kernel, so one serves both here too.
"""

import lzma
import shutil
import tempfile
from pathlib import Path

from tests.virtual_pi.build.tools import GUEST, Debian, cached, run

_SERIES = "6.12"
_TO_MOUNT_THE_CARD = ("virtio_blk", "crc32c_generic", "ext4")
_DRIVERS = (
    *("autofs4", "configfs", "virtio_gpu", "virtio_input", "evdev", "uinput"),
    *("snd_hda_intel", "snd_hda_codec_generic", "snd_usb_audio"),
    *("xhci_pci", "usb_storage", "sd_mod", "sr_mod"),
    *("vfat", "exfat", "nls_cp437", "nls_ascii", "nls_utf8"),
    *("usbserial", "cdc_acm", "spidev", "i2c_dev"),
    *("virtio_net", "veth", "nf_tables", "nft_chain_nat", "nft_masq", "nft_ct", "nft_reject_ipv4"),
    *("mac80211_hwsim", "ccm", "ctr", "cmac", "gcm", "ghash_generic", "aes_generic"),
)
# Debian builds neither of these.
_SIMULATOR = ("drivers/gpio/gpio-sim.c", "kernel/irq/irq_sim.c")
_OUR_SOURCES = (GUEST / "irq_sim_module.c", GUEST / "panel_light.c")
_KBUILD = "obj-m := gpio-sim.o irq_sim_module.o panel_light.o\n"


def kernel():
    """A folder with `vmlinuz`, `initrd` and `lib/modules`."""
    return cached("kernel", (Path(__file__), *_OUR_SOURCES), _make)


def _make(folder):
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        version = _fetch(scratch)
        shutil.copy(scratch / f"boot/vmlinuz-{version}", folder / "vmlinuz")
        run("depmod", "--basedir", scratch, version)
        modules = folder / "lib/modules" / version
        _copy_modules(scratch, version, _DRIVERS, modules / "kernel")
        for module in _build_our_modules(scratch, version):
            shutil.copy(module, modules / "kernel")
        for listing in (scratch / "lib/modules" / version).glob("modules.builtin*"):
            shutil.copy(listing, modules)
        (modules / "modules.order").touch()
        run("depmod", "--basedir", folder, version)
        _make_initrd(scratch, version, folder / "initrd")


def _fetch(scratch):
    debian = Debian(scratch / "apt")
    headers = debian.first_dependency(f"linux-headers-{_SERIES}-arm64:arm64")
    version = headers.removeprefix("linux-headers-")
    common = version.removesuffix("-arm64")
    debian.unpack(
        scratch,
        *(f"linux-image-{version}:arm64", f"{headers}:arm64", f"linux-headers-{common}-common"),
        *(f"linux-kbuild-{common}", f"linux-source-{_SERIES}", "busybox-static:arm64"),
    )
    return version


def _copy_modules(scratch, version, names, into):
    """Unpacked, since that is slow in the guest. Returns their names in the order to load them."""
    into.mkdir(parents=True, exist_ok=True)
    listed = run("modprobe", "-d", scratch, "-S", version, "--show-depends", "--all", *names)
    packed = [Path(line.split()[1]) for line in listed.splitlines() if line.startswith("insmod")]
    for module in packed:
        (into / module.stem).write_bytes(lzma.decompress(module.read_bytes()))
    return [*dict.fromkeys(module.stem for module in packed)]


def _build_our_modules(scratch, version):
    sources, build = scratch / "usr/src", scratch / "ours"
    build.mkdir()
    run(
        *("tar", "-xf", sources / f"linux-source-{_SERIES}.tar.xz", "-C", build),
        *("--occurrence", "--transform=s,.*/,,"),
        *(f"linux-source-{_SERIES}/{path}" for path in _SIMULATOR),
    )
    for source in _OUR_SOURCES:
        shutil.copy(source, build)
    (build / "Kbuild").write_text(_KBUILD)
    headers = sources / f"linux-headers-{version}"
    makefile = headers / "Makefile"
    makefile.write_text(makefile.read_text().replace("/usr/src", str(sources)))
    compiler = "CC=aarch64-linux-gnu-gcc"
    run("make", "-C", headers, f"M={build}", compiler, "CONFIG_DEBUG_INFO_BTF_MODULES=", "modules")
    run("aarch64-linux-gnu-strip", "--strip-debug", *build.glob("*.ko"))
    return build.glob("*.ko")


def _make_initrd(scratch, version, initrd):
    tree = scratch / "initrd"
    modules = _copy_modules(scratch, version, _TO_MOUNT_THE_CARD, tree)
    shutil.copy(scratch / "bin/busybox", tree)
    script = (
        "#!/busybox sh",
        "/busybox mkdir -p /dev /card && /busybox mount -t devtmpfs none /dev",
        *(f"/busybox insmod /{module}" for module in modules),
        "/busybox mount -t ext4 /dev/vda2 /card",
        "exec /busybox switch_root /card /sbin/init\n",
    )
    (tree / "init").write_text("\n".join(script))
    (tree / "init").chmod(0o755)
    names = "\n".join(path.name for path in tree.iterdir())
    run("cpio", "--create", "--format=newc", "-O", initrd, input=names, cwd=tree)
