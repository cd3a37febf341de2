"""The sizes of lettering on paper, in millimetres."""

FINE = 2.6
SMALL = 3.2
PROSE = 3.8
NAME = 4.4
HEADING = 5.0
AMOUNT = 8.0
TITLE = 11.0
