"""A tournament's games: making them, and what follows when one changes."""

import random
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet

from games.choosing import starts
from games.choosing.variants import Variant
from games.engine import Position, Rules, Side
from games.live import topics
from games.models import Game, Kind, Start, TimeControl
from games.playing import clocks, play
from groups.models import Entrant, Pairing, Tournament

from .standings import Played

BETWEEN_LEGS = timedelta(seconds=8)
"""For so long the first game's result stays on show."""


def played(tournament: Tournament) -> list[Played]:
    return [Played(*row) for row in tournament.pairings.values_list(*Played._fields)]


def unfinished(tournament: Tournament) -> QuerySet[Game]:
    return Game.objects.filter(pk__in=tournament.pairings.values("game")).unfinished()


def start_of(tournament: Tournament) -> Position:
    """Everyone in a round gets the same start, and no two rounds do, but in Oware."""
    rules = Rules(tournament.rules)
    random_seed = f"{tournament.group.key} {tournament.number}"
    if rules is starts.FAIR_RULES:
        rows = random.Random(random_seed).sample(starts.fair_rows(), tournament.round)
        return starts.mirrored(rows[-1])
    variant = Variant.of(rules, starts.FAIR_SEEDS, Start.SHUFFLED)
    return variant.opening(Side.SOUTH, f"{random_seed} {tournament.round}")


def begin_round(tournament: Tournament, pairs: Sequence[tuple[Entrant, Entrant | None]]) -> None:
    """A second leg's game is made now too, and its clock starts when the first has ended."""
    start = start_of(tournament)
    pairings = []
    for table, (first, second) in enumerate(pairs, 1):
        for leg in range(1, tournament.legs + 1):
            place = {
                "tournament": tournament,
                "round": tournament.round,
                "table": table,
                "leg": leg,
            }
            if second is None:
                pairings.append(Pairing(**place, south=first, winner=Side.SOUTH))
                continue
            south, north = (first, second) if leg == 1 else (second, first)
            game = _game_for(start, south, north)
            pairings.append(Pairing(**place, south=south, north=north, game=game))

    games = [(pairing.game, pairing.leg) for pairing in pairings if pairing.game]
    play.begin_all([game for game, _leg in games])
    Pairing.objects.bulk_create(pairings)
    control = TimeControl(tournament.clock)
    clocks.give(control, [game for game, leg in games if leg == 1], are_started=True)
    clocks.give(control, [game for game, leg in games if leg > 1])


def _game_for(start: Position, south: Entrant, north: Entrant) -> Game:
    """It has no nicknames, as its review's link would show them outside the group."""
    shuffle = Start.FAIR if start.rules is starts.FAIR_RULES else Start.SHUFFLED
    return Game.starting_at(
        start,
        kind=Kind.TOURNAMENT,
        shuffle="" if start.opening_seeds else shuffle,
        south_id=south.device and south.device.player_id,
        north_id=north.device and north.device.player_id,
    )


def note_result(game: Game, **signal: Any) -> None:
    pairing = Pairing.objects.filter(game=game).select_related("tournament").first()
    if not pairing:
        return  # Its group has been deleted.
    Pairing.objects.filter(pk=pairing.pk).update(winner=game.winner)
    at_the_table = pairing.tournament.pairings.filter(round=pairing.round, table=pairing.table)
    second = at_the_table.filter(leg=pairing.leg + 1, winner="").first()
    if second and second.game and not pairing.tournament.is_paused:
        clocks.start(second.game, after=BETWEEN_LEGS + clocks.TO_SIT_DOWN)


def tell_players(game: Game, **signal: Any) -> None:
    topics.announce_to_players(game, topics.of_seat)
