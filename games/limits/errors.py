class TooManyError(Exception):
    """Becomes a 429. The message is for the player."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after
