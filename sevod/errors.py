class SevodError(Exception):
    """A failure that the user can act on. Its message names the cause and the next step, and needs no traceback."""

    status = 1
    """The exit status of a command that it ends."""
