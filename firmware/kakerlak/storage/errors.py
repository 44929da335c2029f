"""Why a save cannot be used. Each message names the cause."""


class SaveError(Exception):
    """The base of the errors that a save can raise."""


class DamagedError(SaveError):
    """The file holds something that no console wrote. It is set aside."""


class NewerError(SaveError):
    """A later release wrote the file. It is left alone."""


class UnavailableError(SaveError):
    """The disk is full, read-only or failing, or the file is in use. This may pass."""
