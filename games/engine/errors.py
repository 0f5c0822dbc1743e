"""What the engine refuses. Every message is fit to show to a player."""

from collections.abc import Mapping


def gettext_noop(message: str) -> str:
    """Mark a message for the catalogue. The engine never translates; the site does."""
    return message


class KalahError(ValueError):
    """Anything that the rules or the notation refuse.

    `str()` gives it in English. A program tells errors apart by `code`, and `message % params`
    can be put into another language first. A parameter may itself be a KalahError.
    """

    def __init__(
        self, message: str = "", code: str = "", params: Mapping[str, object] | None = None
    ) -> None:
        super().__init__(message % params if params else message)
        self.message = message
        self.code = code
        self.params = dict(params or {})


class NotationError(KalahError):
    """Text or counts that describe no position or game."""


class IllegalPitError(KalahError):
    """A pit that cannot be sown in this position."""


class UnsupportedRulesError(KalahError):
    """Rules that can be played, but not by whatever was asked."""
