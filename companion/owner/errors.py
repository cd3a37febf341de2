class OwnerError(Exception):
    """Why a card or an update file could not be made. Its message says what to do."""
