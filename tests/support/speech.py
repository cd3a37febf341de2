"""What a table has said, whichever wording each line took."""

from companion.table.lines import wordings_of
from companion.table.phrases import all_lines


def lines_said(table):
    """Each phrase that was heard, as its line's first wording."""
    lines = all_lines(table.games.values())
    first = {wording: line for line in lines for wording in wordings_of(line)}
    return [first[phrase] for phrase in table.ear.phrases]
