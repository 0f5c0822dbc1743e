"""Playing a written game through."""

from collections.abc import Iterable

from .claims import check_claims
from .errors import IllegalPitError, NotationError, gettext_noop
from .notation import split_position_and_game
from .position import Position
from .rules import Rules
from .sowing import Sowing
from .transcript import Transcript, read_transcript


def replay(start: Position, pits: str | Iterable[int]) -> list[Sowing]:
    """Sow each pit in turn. An illegal one is reported with its place in the game."""
    return _play(start, read_transcript(pits) if isinstance(pits, str) else Transcript(list(pits)))


def read_position_or_game(
    text: str, seeds: int = 4, rules: str = Rules.KALAH
) -> tuple[Position, list[Sowing]]:
    """Read a position, a game from the start with so many seeds, or a position and then a game.

    The text may begin with the name of its own rules.
    """
    named, text = Rules.split_off(text)
    rules = named or rules
    position, pits = split_position_and_game(text)
    given = Position.parse(position, rules) if position else None
    game = read_transcript(pits)
    if not given:
        _refuse_unknown_start(game)
    start = given or Position.start(seeds, game.first, rules)
    return start, _play(start, game)


def opening_seeds(position: Position) -> int | None:
    """Return the seeds in each pit, if this is how a game starts."""
    seeds = position.counts[0]
    return seeds if seeds and position.counts == ((seeds,) * 6 + (0,)) * 2 else None


def _refuse_unknown_start(game: Transcript) -> None:
    """Refuse a list whose names do not show that it is of a game from the usual start."""
    names = [name.lower() for name in game.names.values()]
    # Only the Daily Board's opponent is listed under this name, and its start is never the usual.
    if "Computer" in game.names.values():
        message = gettext_noop(
            "That looks like a Daily Board’s list. Put the position that it began from in front."
        )
        raise NotationError(message, "start_missing")
    # Until the other side has a name, this could be from a Daily Board, a puzzle or some advice.
    if names in (["you"], ["best"]):
        message = gettext_noop(
            "Those moves could be from any board. Put the position that they began from in front."
        )
        raise NotationError(message, "start_missing")


def _play(start: Position, game: Transcript) -> list[Sowing]:
    sowings: list[Sowing] = []
    position = start
    for place, pit in enumerate(game.pits, 1):
        try:
            sowing = position.sow(pit)
        except IllegalPitError as error:
            # An earlier fault in the text is the likelier cause.
            check_claims(game, sowings)
            message = gettext_noop("Sowing %(place)s cannot be played. %(cause)s")
            raise IllegalPitError(message, "unplayable", {"place": place, "cause": error}) from None
        sowings.append(sowing)
        position = sowing.after
    check_claims(game, sowings)
    return sowings
