"""Why a request about a game changed nothing."""

from .engine import KalahError


class StaleError(Exception):
    """Another request changed the game or its player first."""


class RefusedError(KalahError):
    """The game does not allow it. The message is for the player."""


class TooManyError(Exception):
    """Becomes a 429. The message is for the player."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after
