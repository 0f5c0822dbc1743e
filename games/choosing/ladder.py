"""The computer opponents as players meet them: how each plays, and who comes next."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.ai import ladder_for
from games.display.computers import face
from games.engine import Rules, Side
from games.models import Game, Player

Level = Player.Level

_HOW_IT_PLAYS = {
    Level.SLEEPY: _("Too sleepy to lift a big handful."),
    Level.EASY: _("Often picks at random."),
    Level.EAGER: _("Loves a free turn, but never looks for a capture."),
    Level.HASTY: _("Grabs what it can, and forgets to guard."),
    Level.CAREFUL: _("Guards its seeds, but does not plan ahead."),
    Level.NORMAL: _("Looks four moves ahead."),
    Level.CRAFTY: _("Starts gently, then plans far ahead."),
    Level.SHARP: _("Plans far ahead from the very first move."),
    Level.PERFECT: _("From an even start with 3 or 4 seeds, it never makes a mistake."),
}
_UNDER_HOUSE_RULES = {Level.PERFECT: _("The strongest. It makes no mistake once it sees the end.")}
_WITHOUT_CAPTURES = _UNDER_HOUSE_RULES | {
    Level.EAGER: _("Loves a free turn, and thinks of little else."),
    Level.HASTY: _("Grabs what it can, in any order."),
    Level.CAREFUL: _("Counts what each move stores, but does not plan ahead."),
}
_INSTEAD = {
    Rules.KALAH: {},
    Rules.EMPTY_CAPTURE: _UNDER_HOUSE_RULES,
    Rules.NO_CAPTURE: {
        **_WITHOUT_CAPTURES,
        Level.SLEEPY: _("Too sleepy to look past its first pit."),
        Level.NORMAL: _("Looks a few turns ahead."),
    },
    Rules.AVALANCHE: _WITHOUT_CAPTURES,
    Rules.OWARE: {
        Level.SLEEPY: _("Too sleepy to look past its first pit."),
        Level.EAGER: _("Takes any capture, and may miss a bigger one."),
        Level.CRAFTY: _("Plans far ahead, but dozes off when it leads."),
        Level.PERFECT: _("Does not play Oware, so Sharp takes its place."),
    },
}
"""For each rule set, what replaces the lines that would not be true of it."""


@dataclass(frozen=True, slots=True)
class Rung:
    number: int
    level: Player.Level

    @property
    def name(self) -> str:
        return str(self.level.label)

    @property
    def face(self) -> SafeString:
        return face(self.level.value)

    @property
    def how_it_plays(self) -> str:
        return str(_HOW_IT_PLAYS[self.level])

    @property
    def lines(self) -> dict[str, list[Rules]]:
        """Each way of saying how it plays, with the rule sets that it is true of."""
        lines: dict[str, list[Rules]] = {}
        for rules, instead in _INSTEAD.items():
            lines.setdefault(str(instead.get(self.level, self.how_it_plays)), []).append(rules)
        return lines


RUNGS = tuple(Rung(number, level) for number, level in enumerate(Level, 1))


def rungs_for(rules: Rules) -> tuple[Rung, ...]:
    return RUNGS[: len(ladder_for(rules))]


def nearest_level(level: str, rules: Rules) -> str:
    """Return the level, or if it does not play by these rules the strongest that does."""
    is_missing = level in Level.values and level not in ladder_for(rules)
    return ladder_for(rules)[-1] if is_missing else level


def rung_after(game: Game) -> Rung | None:
    """Return whom to offer next: the rung above after a win, and the one below after a heavy loss.

    Heavy means by at least a quarter of all seeds: 18 to 30 or worse, in the ordinary game.
    """
    if not game.allows.stars or not game.is_finished:
        return None
    place = Level.values.index(game.computer)
    if game.winner == Side.SOUTH and place + 1 < len(rungs_for(Rules(game.rules))):
        return RUNGS[place + 1]
    is_heavy = 4 * game.position.margin(Side.NORTH) >= sum(game.position.counts)
    return RUNGS[place - 1] if is_heavy and place else None
