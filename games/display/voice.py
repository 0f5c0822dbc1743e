"""The words for what happens, addressed to one viewer."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.translation import gettext

from games.engine import Ending, Position, Side, Sowing, Sweep
from games.models import Game, Player

from . import sentences
from .computers import computer_name
from .sentences import Role, Sentences


def seat_name(side: Side) -> str:
    return gettext("South") if side is Side.SOUTH else gettext("North")


def in_a_row(*told: str) -> str:
    """Put whole sentences one after another, leaving out the empty ones."""
    return " ".join(filter(None, told))


def chain_of(pits: int) -> str:
    return sentences.CHAIN_OF % {"pits": pits}


def _would_store(count: int) -> str:
    return sentences.WOULD_STORE % {"seeds": count} if count else str(sentences.STORES_NOTHING)


@dataclass(frozen=True, slots=True)
class Voice:
    names: Mapping[Side, Role | str]
    """For each side that is not the viewer's, a `Role` or a name."""
    you: Side | None = None

    @classmethod
    def neutral(cls) -> "Voice":
        return cls({side: seat_name(side) for side in Side})

    @classmethod
    def against(cls, opponent: Role | str, you: Side = Side.SOUTH) -> "Voice":
        return cls({you.other: opponent}, you)

    @classmethod
    def of_game(cls, game: Game, viewer: Player) -> "Voice":
        own = game.sides_of(viewer)
        you = own.pop() if len(own) == 1 else None

        def name(side: Side) -> Role | str:
            if nickname := game.nickname_of(side):
                # The isolates keep a right-to-left name from reordering the sentence around it.
                return f"\u2068{nickname}\u2069"
            if game.computer and side is Side.NORTH:
                return computer_name(game)
            return Role.FRIEND if you else seat_name(side)

        return cls({side: name(side) for side in Side}, you)

    def role(self, side: Side) -> Role:
        if side is self.you:
            return Role.YOU
        name = self.names[side]
        return name if isinstance(name, Role) else Role.NAMED

    def say(self, choices: Sentences, side: Side, **facts: object) -> str:
        """Fill in the sentence that fits the side's role."""
        sentence = choices.get(self.role(side), choices[Role.NAMED])
        return sentence % {"name": self.names.get(side), **facts}

    def name(self, side: Side) -> str:
        """What the side is called where the name stands alone, as in a list."""
        return self.say(sentences.NAME, side)

    def turn(self, side: Side) -> str:
        return self.say(sentences.TURN, side)

    def preview(self, sowing: Sowing) -> str:
        owner = Side.owning(last := sowing.last_hole)
        if sowing.captured:
            said = sentences.WOULD_CAPTURE % {"seeds": sowing.captured}
        elif last in owner.row:
            said = self.say(sentences.ENDS_IN_PIT, owner, pit=owner.row.index(last) + 1)
        elif sowing.goes_again:
            said = self.say(sentences.WOULD_GO_AGAIN, owner)
        else:
            said = self.say(sentences.ENDS_IN_STORE, owner)
        if sowing.before.rule_set.has_relays:
            said = in_a_row(said, _would_store(sowing.stored))
        if remark := sowing.remark:
            said = in_a_row(said, str(sentences.WOULD_DO[remark]))
        if sowing.ending is Ending.REPETITION:
            return in_a_row(said, str(sentences.WOULD_REPEAT))
        return in_a_row(said, str(sentences.WOULD_END)) if sowing.ends_game else said

    def sowed(self, sowing: Sowing) -> str:
        return self.say(sentences.SOWED, sowing.side, pit=sowing.pit)

    def outcome(self, sowing: Sowing) -> str:
        if sowing.captured:
            return self.say(sentences.CAPTURED, sowing.side, seeds=sowing.captured)
        return self.say(sentences.GOES_AGAIN, sowing.side) if sowing.goes_again else ""

    def relay(self, sowing: Sowing) -> str:
        """Tell what came of a sowing that lifted more than once."""
        if len(sowing.lifts) == 1 or not sowing.stored:
            return ""
        return sentences.RELAY_STORED % {"seeds": sowing.stored}

    def remark(self, sowing: Sowing) -> str:
        """Explain what a watcher may have found odd."""
        if len(sowing.captures) > 1:
            return chain_of(len(sowing.captures))
        return str(sentences.REMARKS[remark]) if (remark := sowing.remark) else ""

    def sweep(self, sowing: Sowing) -> str:
        """Say why the game has ended, and what becomes of the seeds that are left."""
        if sowing.ending is Ending.MORE_THAN_HALF:
            return self.say(sentences.WON_BY_HALF, sowing.side)
        if sowing.ending and sowing.ending in sentences.ENDINGS:
            return str(sentences.ENDINGS[sowing.ending])
        if isinstance(last := sowing.events[-1], Sweep):
            return self.say(sentences.SWEPT, Side.owning(last.store), seeds=last.seeds)
        return str(sentences.LAST_SEED) if sowing.ends_game else ""

    def sure_win(self, position: Position) -> str:
        if position.is_over or not (side := position.sure_winner):
            return ""
        return self.say(sentences.SURE_WIN, side)

    def news(self, sowing: Sowing) -> str:
        """Tell of a sure win, if it was this sowing that made it one."""
        return "" if sowing.before.sure_winner else self.sure_win(sowing.after)

    def result(self, winner: Side | None) -> str:
        return self.say(sentences.WINS, winner) if winner else str(sentences.TIE)
