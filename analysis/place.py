"""Where the analysis board stands in a line of moves, and the line that it has left."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    pits: str
    """Those that have been sown."""
    ahead: str = ""
    """Those that have been stepped back over."""
    left: str = ""
    """All of the line that was on the board before another pit was tried."""

    @property
    def whole(self) -> str:
        return self.pits + self.ahead

    def after(self, pits: str) -> "Place":
        """Go to where these pits lead from the start."""
        if self.left and self.left.startswith(pits):
            return Place(pits, self.left.removeprefix(pits))
        if self.whole.startswith(pits):
            return Place(pits, self.whole.removeprefix(pits), self.left)
        if pits.startswith(self.whole):
            return Place(pits, "", self.left)
        return Place(pits, "", self.left or self.whole)

    @property
    def fork(self) -> "Place":
        """The last place that is also on the line that was left."""
        pits = self.pits
        while not self.left.startswith(pits):
            pits = pits[:-1]
        return self.after(pits)
