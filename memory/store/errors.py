"""How the store fails, whatever its back end."""


class StoreError(Exception):
    """The message is fit to show an operator: one line, no credentials."""


class Unavailable(StoreError):
    """The store is down or full. A commit may or may not have landed."""


class LeaseLost(StoreError):
    """The job is no longer this holder's. Nothing was written."""


class Conflict(StoreError):
    """An `Expect` did not hold. Nothing was written."""


class NewerFormat(StoreError):
    """The data was written by a later release, and is left untouched."""
