"""Knows by their names the files that editors, phones and laptops leave beside an owner's own."""

import re
from pathlib import PurePath

_LITTER = re.compile(
    r"""
    [.~].*                  # Hidden files, swap files, locks, and all that macOS adds
    | .*~ | \#.*\#          # Editors' backups
    | .*\.(bak\d*|backup|old|orig|rej|save(\.\d+)?|sw[op]|tmp|temp|wbk|asd|lock)
    | .*\.sb-[0-9a-f]{8}-\w+                                # TextEdit, halfway through saving
    | .*\.(dpkg|ucf)-(old|new|dist)
    | .*\.(part|partial|filepart|crdownload|crswap|download)  # Copies that never finished
    | .*\.(aae|xmp|thm|pp3|dop)                             # Notes on how a photo was edited
    | .*\.(lnk|url|webloc)                                  # Shortcuts
    | .*[:\uf03a](zone\.identifier|com\.[\w.]+)             # Windows' notes on a download
    | (eh)?thumbs(_vista)?\.db | desktop\.ini | picasa\.ini | zbthumbnail\.info | icon[\r\uf00d]
    | __macosx | \$recycle\.bin | recycler | system\ volume\ information | found\.\d{3}
    | fsck\d{4}\.rec | lost\+found | lost\.dir | @eadir
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def is_litter(name: str | PurePath) -> bool:
    """Whether the file, or a folder that it is in, is litter. Give a relative name."""
    return any(_LITTER.fullmatch(part) for part in PurePath(name).parts if part != "..")
