"""The wheels that the installer will ask for, since the guest has no network."""

from companion.owner.wheels import PYTHONS, fetch_wheels
from companion.system.installer.plans import RC522_PACKAGES
from tests.virtual_pi.build.tools import CHECKOUT, cached


def wheels_for(release):
    ingredients = (CHECKOUT / "pyproject.toml", RC522_PACKAGES)
    return cached(
        f"wheels-{release}", ingredients, lambda folder: fetch_wheels(folder, PYTHONS[release])
    )
