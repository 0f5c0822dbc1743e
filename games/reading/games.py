"""Reading a written game, and playing it through."""

import re

from games.engine import IllegalPitError, NotationError, Position, Rules, Side, Sowing
from games.engine.errors import gettext_noop
from games.engine.text import tidy

from .checks import check_against_play
from .splitting import split_position_and_game
from .transcript import Transcript, read_transcript


class GoesOnError(IllegalPitError):
    """A written game that goes on after its end. Up to there it is sound."""

    def __init__(self, start: Position, sowings: list[Sowing]) -> None:
        message = gettext_noop(
            "Move %(place)s cannot be played. The game is over: it ended with move %(last)s."
        )
        super().__init__(message, "unplayable", {"place": len(sowings) + 1, "last": len(sowings)})
        self.start = start
        self.sowings = sowings


def read_pits(text: str) -> tuple[int, ...]:
    """Read a game's pits, with no board to check them on."""
    game = read_transcript(text)
    # 11 to 13 might number pits, unless a bigger number shows that digits are run together.
    if game.doubtful and all(int(run) <= 13 for run in re.findall("[0-9]+", tidy(text))):
        raise game.doubt(game.doubtful[0])
    return tuple(game.pits)


def read_game(start: Position, text: str) -> list[Sowing]:
    """Sow each pit of a written game. An illegal one is reported with its place."""
    return _play(start, read_transcript(text))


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
    start = given or _usual_start(game, seeds, Rules.named(rules))
    return start, _play(start, game)


def _usual_start(game: Transcript, seeds: int, rules: Rules) -> Position:
    first = game.first
    if rules.rule_set.has_own_notation and game.has_both_cases:
        first = Side.SOUTH if game.letters[0].isupper() else Side.NORTH
    return Position.start(rules.rule_set.only_seeds or seeds, first, rules)


def _refuse_unknown_start(game: Transcript) -> None:
    """Refuse a list whose names do not show that it is of a game from the usual start."""
    names = [name.lower() for name in game.names.values()]
    # Only the Daily Board's opponent is listed under this name, and its start is never the usual.
    if {"Clockwork", "Computer"} & {*game.names.values()}:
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
    position = start.in_a_game()
    for place, pit in enumerate(game.pits, 1):
        try:
            sowing = position.sow(pit)
        except IllegalPitError as error:
            # An earlier fault in the text is the likelier cause.
            check_against_play(game, sowings)
            if sowings and position.is_over:
                raise GoesOnError(start, sowings) from None
            message = gettext_noop("Move %(place)s cannot be played. %(cause)s")
            raise IllegalPitError(message, "unplayable", {"place": place, "cause": error}) from None
        sowings.append(sowing)
        position = sowing.after
    check_against_play(game, sowings)
    return sowings
