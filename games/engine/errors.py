"""What the engine refuses. Every message is fit to show to a player."""


class KalahError(ValueError):
    """Anything that the rules or the notation refuse."""


class NotationError(KalahError):
    """Text or counts that describe no position or game."""


class IllegalPitError(KalahError):
    """A pit that cannot be sown in this position."""
