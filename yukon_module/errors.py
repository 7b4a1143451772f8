"""The error that users see."""


class YukonError(Exception):
    """Bad input or set-up. The message is one sentence with the cause and the remedy."""
