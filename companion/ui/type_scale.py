"""The sizes of lettering, in layout units. Words shrink from these if their box is too small."""

FINE = 14
"""Warning signs, and the labels of diagrams."""
SMALL = 18
"""Captions of keys, counts and asides."""
NOTE = 20
"""Hints, and sentences where room is short."""
PROSE = 23
"""The sentences of a page."""
LEAD = 28
"""Titles, prompts and the words on a card to choose."""
HEADING = 32
"""The first line of a page."""
DISPLAY = 38
"""A few words or digits to be read across the table."""
BANNER = 48
"""A game's name."""
CLOCK = 98
"""Minutes and seconds that fill a card."""
GIANT = 150
"""One digit of a countdown."""
