"""Printing what people have typed, which may hold letters that the terminal lacks."""

import sys


def say(text: str, end: str = "\n") -> None:
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), end=end)
