"""The words for what happens, addressed to one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine import Position, Side, Sowing

_COMMON_NOUNS = ("You", "Your friend", "The computer", "The other side", "Best play")


def seeds(count: int) -> str:
    return "1 seed" if count == 1 else f"{count} seeds"


@dataclass(frozen=True, slots=True)
class Voice:
    names: Mapping[Side, str]
    """As a sentence would begin: "The computer"."""
    you: Side | None = None

    @classmethod
    def neutral(cls) -> "Voice":
        return cls({side: side.name.title() for side in Side})

    @classmethod
    def against(cls, opponent: str, you: Side = Side.SOUTH) -> "Voice":
        return cls({you.other: opponent}, you)

    def name(self, side: Side) -> str:
        return "You" if side is self.you else self.names[side]

    def within(self, side: Side) -> str:
        """The name as it stands inside a sentence."""
        name = self.name(side)
        return name.lower() if name in _COMMON_NOUNS else name

    def whose(self, side: Side) -> str:
        return "your" if side is self.you else f"{self.within(side)}’s"

    def does(self, side: Side, you_do: str, one_does: str) -> str:
        return f"{self.name(side)} {you_do if side is self.you else one_does}"

    def hole(self, index: int) -> str:
        side = Side.SOUTH if index <= Side.SOUTH.store else Side.NORTH
        place = "store" if index == side.store else f"pit {side.row.index(index) + 1}"
        return f"{self.whose(side)} {place}"

    def turn(self, side: Side) -> str:
        return "Your turn" if side is self.you else f"{self.name(side)}’s turn"

    def preview(self, sowing: Sowing) -> str:
        if sowing.captured:
            said = f"Captures {seeds(sowing.captured)}."
        else:
            said = f"Ends in {self.hole(sowing.last_hole)}"
            said += ": go again!" if sowing.goes_again else "."
        return f"{said} The game ends." if sowing.ends_game else said

    def sowed(self, sowing: Sowing) -> str:
        return f"{self.name(sowing.side)} sowed pit {sowing.pit}."

    def outcome(self, sowing: Sowing) -> str:
        if sowing.captured:
            return f"{self.name(sowing.side)} captured {seeds(sowing.captured)}!"
        return f"{self.does(sowing.side, 'go', 'goes')} again!" if sowing.goes_again else ""

    def sweep(self, sowing: Sowing) -> str:
        for side, swept in zip(Side, sowing.swept, strict=True):
            if swept:
                return f"A row is empty. {self.name(side)} stored the last {seeds(swept)}."
        return "Both rows are empty." if sowing.ends_game else ""

    def sure_win(self, position: Position) -> str:
        if position.is_over or not (side := position.sure_winner):
            return ""
        return f"{self.does(side, 'have', 'has')} more than half: a sure win."

    def account(self, sowing: Sowing) -> str:
        """Tell one sowing whole."""
        news = "" if sowing.before.sure_winner else self.sure_win(sowing.after)
        parts = self.sowed(sowing), self.outcome(sowing), self.sweep(sowing), news
        return " ".join(filter(None, parts))

    def result(self, winner: Side | None) -> str:
        return f"{self.does(winner, 'win', 'wins')}!" if winner else "It’s a tie!"
