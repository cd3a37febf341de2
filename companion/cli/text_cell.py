"""A CSV cell that a spreadsheet keeps as text."""


def text_cell(text: str) -> str:
    """An apostrophe goes before whatever might be taken for a formula or a number."""
    return text if text[:1].isalpha() else f"'{text}"
