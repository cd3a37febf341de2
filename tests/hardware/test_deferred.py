import subprocess
import sys

import pytest

from hardware.deferred import deferring


@pytest.fixture
def library(tmp_path, monkeypatch):
    (tmp_path / "heavy.py").write_text("SIZE = 3\ndef double(n): return 2 * n\n")
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("heavy", None)


def test_a_deferred_module_loads_when_it_is_first_used(library):
    with deferring("heavy", functions=("double",)):
        import heavy
        from heavy import double
    assert "heavy" not in sys.modules
    assert (double(4), heavy.SIZE) == (8, 3)


def test_a_name_that_was_not_foreseen_loads_it_at_once(library):
    with deferring("heavy"):
        from heavy import SIZE
    assert SIZE == sys.modules["heavy"].SIZE == 3


def test_the_pn532_loads_only_what_it_needs_and_leaves_nfcpy_whole():
    script = """
import sys
from hardware.readers.pn532 import Pn532Reader
Pn532Reader("nowhere").load()
assert not {"ndef", "usb1", "nfc.llcp"} & sys.modules.keys()
import nfc
assert nfc.tag.Tag and nfc.llcp.Socket and nfc.dep.Initiator
"""
    subprocess.run([sys.executable, "-c", script], check=True)
