"""The error for anything that set-up or export cannot do."""


class ToolchainError(Exception):
    """Says what is missing or failed, and how to supply it."""
