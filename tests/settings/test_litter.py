import pytest

from companion.settings.litter import is_litter

LITTER = [
    ".DS_Store",
    "._table.yaml",
    ".table.yaml.swp",
    ".~lock.table.yaml#",
    "~$table.yaml",
    "~WRL0001.tmp",
    "table.yaml~",
    "#table.yaml#",
    "table.yaml.bak",
    "TABLE.YAML.BAK",
    "table.yaml.save.1",
    "table.yaml.sb-1a2b3c4d-Xy12Zw",
    "leo.jpg.crdownload",
    "leo.jpg:Zone.Identifier",
    "leo.jpg\uf03aZone.Identifier",
    "photos/IMG_0001.AAE",
    "photos/leo.jpg.xmp",
    "photos/Thumbs.db",
    "photos/@eaDir/leo.jpg/SYNOPHOTO_THUMB_M.jpg",
    "Icon\r",
    "__MACOSX/photos/leo.jpg",
    "$RECYCLE.BIN/S-1-5/leo.jpg",
    "System Volume Information/IndexerVolumeGuid",
    ".Trashes/501/table.yaml",
]
MEANT = ["table.yaml", "kiosk.yaml.txt", "old/leo.jpg", "leo.old.jpg", "icon.png", "LEO~1.JPG"]


@pytest.mark.parametrize("name", LITTER)
def test_litter_is_known_by_its_name(name):
    assert is_litter(name)


@pytest.mark.parametrize("name", [*MEANT, "./leo.jpg", "../leo.jpg", "voice/en/leo.1a2b3c4d.ogg"])
def test_what_an_owner_meant_is_not_litter(name):
    assert not is_litter(name)
