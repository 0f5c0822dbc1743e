"""Checking what a written game says beyond its pits: names, turns and captures."""

from collections.abc import Sequence

from games.engine.board import Side
from games.engine.errors import NotationError, gettext_noop
from games.engine.sowing import Sowing
from games.engine.text import SIDES, shown

from .transcript import Transcript


def check_against_play(game: Transcript, sowings: Sequence[Sowing]) -> None:
    """Refuse a text that the rules contradict. `sowings` may stop short of its end."""
    for check in (_doubts, _names, _cases, _parts, _captures):
        check(game, sowings)


def _turn_starts(sowings: Sequence[Sowing]) -> list[int]:
    later = [place for place in range(1, len(sowings)) if not sowings[place - 1].goes_again]
    return [0, *later] if sowings else []


def _doubts(game: Transcript, sowings: Sequence[Sowing]) -> None:
    for place in game.doubtful:
        if place > len(sowings):
            return
        edges = [*_turn_starts(sowings), len(sowings)]
        if [edge for edge in edges if place <= edge <= place + 2] != [place, place + 2]:
            raise game.doubt(place)


def _names(game: Transcript, sowings: Sequence[Sowing]) -> None:
    if not game.names:
        return
    seats = dict(SIDES)
    namesakes = len(set(game.names.values())) == 1
    name = ""
    for place, sowing in enumerate(sowings):
        name = game.names.get(place, name)
        is_nickname = name.startswith("\u2068")
        # Two friends may choose one nickname, and then only the ends of their turns are told.
        if namesakes and place in game.names and is_nickname:
            seats = dict(SIDES)
        if name and not _sits(seats, name if is_nickname else name.lower(), sowing.side):
            message = gettext_noop(
                "Move %(place)s is given to “%(text)s”, but by the rules it is the other side’s. "
                "Check the pits before it, the rules, and the seeds or position at the start."
            )
            raise NotationError(message, "wrong_side", {"place": place + 1, "text": shown(name)})


def _sits(seats: dict[str, Side], name: str, side: Side) -> bool:
    """Give a new name this side if no other has it, and tell whether the side is that name's."""
    if name not in seats and all(seats[other] is not side for other in seats.keys() - SIDES):
        seats[name] = side
    return seats.get(name) is side


def _cases(game: Transcript, sowings: Sequence[Sowing]) -> None:
    if not (game.has_both_cases and sowings):
        return
    first = sowings[0]
    capitals = first.side if game.letters[0].isupper() else first.side.other
    if first.before.rule_set.has_own_notation and capitals is not Side.SOUTH:
        message = gettext_noop(
            "Move 1 is “%(text)s”, but it is the other side’s turn. South’s pits are A to F, and "
            "North’s a to f."
        )
        raise NotationError(message, "wrong_side", {"text": game.letters[0]})
    for place, (letter, sowing) in enumerate(zip(game.letters, sowings, strict=False), 1):
        if letter.isupper() != (sowing.side is capitals):
            message = gettext_noop(
                "Move %(place)s is “%(text)s”, but by the rules it is the other side’s. Write "
                "one side in capitals and the other in small letters, and check the start. If it "
                "is Oware, choose those rules."
            )
            raise NotationError(message, "wrong_side", {"place": place, "text": letter})


def _parts(game: Transcript, sowings: Sequence[Sowing]) -> None:
    if not (parts := [place for place in game.parts if place < len(sowings)]):
        return
    turns = _turn_starts(sowings)
    # People count sowings, turns, or pairs of turns as in chess, but keep to one of them.
    countings = (list(range(len(sowings))), turns, turns[::2])
    if parts not in countings:
        place = max(min(set(parts) ^ set(starts)) for starts in countings)
        message = gettext_noop(
            "At move %(place)s the turns are not divided as the rules divide them. Check the "
            "pits before it, the rules, and the seeds or position at the start."
        )
        raise NotationError(message, "wrong_turns", {"place": place + 1})


def _captures(game: Transcript, sowings: Sequence[Sowing]) -> None:
    for place, seeds in game.took.items():
        if place < len(sowings) and sowings[place].captured != seeds:
            message = gettext_noop(
                "Move %(place)s is said to take %(said)s, but it takes %(seeds)s. Check the "
                "pits before it, the rules, and the seeds or position at the start."
            )
            params = {"place": place + 1, "said": shown(str(seeds))}
            raise NotationError(
                message, "wrong_capture", params | {"seeds": sowings[place].captured}
            )
