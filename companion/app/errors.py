class CannotStart(Exception):
    """The table lacks its display or its panel. The message says which, in plain words."""
