"""The errors that users can cause. Any other exception is a bug of ours."""

from collections.abc import Iterable


class PackbuilderError(Exception):
    """Has a message fit to show as it is: the place, the cause and the fix."""


class InputError(PackbuilderError, ValueError):
    """A file, flag or argument is wrong."""


class RequestError(PackbuilderError):
    """A well-formed request that can't be met."""


class TooHardError(PackbuilderError):
    """The solver ran out of budget. This says nothing about whether a guess is needed."""


class ImpossiblePositionError(InputError):
    """No layout fits the position. `numbers` are cells whose numbers are involved."""

    def __init__(self, message: str, numbers: Iterable[tuple[int, int]] = ()) -> None:
        super().__init__(message)
        self.numbers = tuple(numbers)
