"""The base of every error that a person is expected to put right."""


class FixableError(Exception):
    """An error with its `cause` and its `fix` apart, so that a screen can lay them out.

    `message` replaces the usual "cause; fix".
    """

    def __init__(self, cause: str, fix: str = "", *, message: str | None = None) -> None:
        super().__init__(message or (f"{cause}; {fix}" if fix else cause))
        self.cause = cause
        self.fix = fix
