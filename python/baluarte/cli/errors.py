"""The error that a command raises to end with a message."""


class CommandError(Exception):
    """Bad input or a failed command. Its text is all that the user sees."""
