"""Imports nfcpy's PN532 driver without the parts of nfcpy that reading a UID never uses.

They would take 3 MB, and most of the time that nfcpy needs to load.
"""

import sys
import threading
from functools import partial
from importlib import import_module
from types import ModuleType

_UNUSED = ("nfc.tag", "nfc.dep", "nfc.llcp", "nfc.snep", "nfc.handover", "usb1")
_loading = threading.Lock()


def load_nfcpy() -> None:
    """Each unused part has a stand-in, which imports the real one if anybody does use it."""
    with _loading:
        stand_ins = {name: ModuleType(name) for name in _UNUSED if name not in sys.modules}
        sys.modules.update(stand_ins)
        try:
            import_module("nfc.clf.pn532")
        finally:
            for name, stand_in in stand_ins.items():
                del sys.modules[name]
                vars(stand_in)["__getattr__"] = partial(_from_the_real, name)


def _from_the_real(module: str, name: str) -> object:
    return getattr(import_module(module), name)
