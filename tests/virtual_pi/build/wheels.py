"""The wheels that the installer will ask for, since the guest has no network."""

import sys

from companion.system.installer.plans import RC522_PACKAGES
from tests.virtual_pi.build.root import PYTHONS
from tests.virtual_pi.build.tools import CHECKOUT, cached, run

_PROJECT = CHECKOUT / "pyproject.toml"
_GLIBCS = ("2014", *(f"_2_{minor}" for minor in range(17, 37)))


def wheels_for(release):
    version = PYTHONS[release]

    def make(folder):
        # pip weighs markers for this machine, so uv does the resolving.
        pinned = run(
            *(sys.executable, "-m", "uv", "pip", "compile", "--no-header", "--no-annotate"),
            *("--python", sys.executable, "--python-version", version),
            *("--python-platform", "aarch64-manylinux_2_36"),
            *("--only-binary", ":all:", "--no-binary", "pydes", _PROJECT, "-"),
            input="hatchling",
        )
        pip = (sys.executable, "-m", "pip")
        # Pure Python, but it has no wheel.
        run(*pip, "wheel", "--wheel-dir", folder, "--no-deps", "pydes")
        run(
            *(*pip, "download", "--dest", folder, "--find-links", folder, "--no-deps"),
            *("--python-version", version, "--only-binary", ":all:"),
            *(f"--platform=manylinux{glibc}_aarch64" for glibc in _GLIBCS),
            *(*pinned.split(), *RC522_PACKAGES),
        )

    return cached(f"wheels-{release}", (_PROJECT, RC522_PACKAGES), make)
