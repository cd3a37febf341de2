class BadKey(Exception):
    """The owner's key cannot be read, made or used. Its message names the cause."""
