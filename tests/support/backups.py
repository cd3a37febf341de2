"""Tables to back up and to restore over."""

from companion.kiosk.restore import Wish, stage_restore
from companion.kiosk.staged_restore import confirm_restore
from companion.store.store import Store


def furnish(root, tile, files):
    with Store(root / "data") as store:
        store.enrol("04AA", "1", tile)
    for name, content in files.items():
        (root / "config" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "config" / name).write_bytes(content)
    return root / "data", root / "config"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def flags(root):
    return ["--data", str(root / "data"), "--config", str(root / "config")]


def order_restore(backup, data, config, *wishes):
    """Does what the staff menu does before it restarts the table."""
    confirm_restore(stage_restore(Wish(backup, *wishes), data, config), data)
