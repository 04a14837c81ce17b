"""What can go wrong."""


class Refused(ValueError):
    """The server refused a request, and changed nothing. `code` names the kind of refusal."""

    def __init__(self, code: str, message: str = "") -> None:
        # Gymnasium's async vector makes a worker's exception anew, from the old one alone.
        if isinstance(code, Refused):
            code, message = code.code, str(code)
        super().__init__(message)
        self.code: str = code

    def __reduce__(self) -> tuple[type["Refused"], tuple[str, str]]:
        return type(self), (self.code, str(self))


class InvalidWordException(Refused):
    """The word is not in the list (`code` is "invalid-word") or breaks hard mode ("hard-mode"). No turn was used."""


class ServerError(RuntimeError):
    """The `wordle-solver` command is missing, did not start, or has ended."""
