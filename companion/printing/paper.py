"""The sizes of paper, and the part of a page that is drawn on. All lengths are in millimetres."""

from companion.ui.geometry import Box

Size = tuple[float, float]

PAPERS: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}

PAGE = Box(0, 0, 184, 250)
"""It is centred on the paper. On either size it leaves 13 mm, which home printers may not reach."""
CAPTION = Box(2, 0, 180, 5)
BODY = Box(2, 8, 180, 240)
"""It leaves room all round for cut marks."""
