"""Racing one pair after another, each from the same stored state, and judging what is left."""

import logging
import random
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import timedelta
from io import StringIO
from uuid import UUID

from django.conf import settings
from django.core.management import call_command
from django.db import connection, connections
from django.db.models import Q
from django.utils import timezone

from friends.matches import INVITATION_DAYS
from games.models import Game, Kind, Player
from mancala_site.http.sessions import SessionStore
from tests.strain import soundness
from tests.strain.racing import scenes
from tests.strain.racing.actions import PRUNE, Action, Pair
from tests.strain.racing.interleaving import Interleaving
from tests.strain.racing.snapshot import Snapshot

_FEWEST_QUERIES = 3


@dataclass
class Results:
    races: int = 0
    orders: int = 0
    """How many different orders of queries there were, summed over the pairs."""
    statuses: Counter[int] = field(default_factory=Counter)
    faults: Counter[str] = field(default_factory=Counter)


class Stage:
    """Sets up each combination of scenes once."""

    def __init__(self) -> None:
        self._set: dict[tuple[str, ...], tuple[scenes.Cast, Snapshot]] = {}
        self._set[()] = scenes.opening(), Snapshot()

    def set(self, *names: str) -> scenes.Cast:
        if names not in self._set:
            cast = self.set(*names[:-1])
            scenes.SCENES[names[-1]](cast)
            self._set[names] = cast, Snapshot()
        cast, snapshot = self._set[names]
        snapshot.put_back()
        return cast.copy()


def race(pairs: Iterable[Pair], times: int, seed: int) -> Results:
    stage = Stage()
    results = Results()
    with ThreadPoolExecutor(1) as beside:
        try:
            for pair in pairs:
                rng = random.Random(f"{seed} {pair[0]} {pair[1]}")
                _race_pair(stage, pair, times, rng, beside, results)
        finally:
            beside.submit(connections.close_all)
    return results


def _race_pair(
    stage: Stage,
    pair: Pair,
    times: int,
    rng: random.Random,
    beside: ThreadPoolExecutor,
    results: Results,
) -> None:
    cast = stage.set(*sorted({action.scene for action in pair} - {""}))
    one, another = (_ready(action, cast) for action in pair)
    lasting = Game.objects.filter(~Q(winner="") | Q(kind=Kind.POSITION))
    if PRUNE in pair:
        _grow_old(me := _id_of(cast))
        lasting = lasting.exclude(south=me)
    paths = {action.path for action in pair}
    kept = set() if "/me/delete/" in paths else set(lasting.values_list("pk", flat=True))
    players_left = PRUNE in pair or bool(paths & {"/me/delete/", "/me/restore/"})
    _sweep_up()
    start = Snapshot()
    orders = set()
    lengths = [_FEWEST_QUERIES] * 2

    for _ in range(times):
        start.put_back()
        turns = Interleaving(rng, lengths)
        second = beside.submit(turns.run, 1, another)
        statuses = turns.run(0, one), second.result()
        found = [*_wrong_answers(pair, statuses), *soundness.faults(players_left=players_left)]
        if kept - set(Game.objects.values_list("pk", flat=True)):
            found.append("a game is lost")
        orders.add(turns.order)
        lengths = [max(most, turns.order.count(str(side))) for side, most in enumerate(lengths)]
        results.statuses.update(statuses)
        results.faults.update(f"{pair[0]} with {pair[1]}: {fault}" for fault in found)
    results.races += times
    results.orders += len(orders)


def _ready(action: Action, cast: scenes.Cast) -> Callable[[], int]:
    """Open the action's form now, and return what sends it."""
    if action is PRUNE:
        return _prune
    browser = getattr(cast, action.who)
    path = action.path.format_map(cast.names)
    if action.fields is None:
        return lambda: browser.tab().get(path).status
    form = browser.get(action.form_at.format_map(cast.names) or path).hidden_fields
    form |= {name: value.format_map(cast.names) for name, value in action.fields.items()}
    return lambda: browser.tab().post(path, form).status


def _prune() -> int:
    """Answer as a request would."""
    try:
        call_command("prune", stdout=StringIO())
    except Exception:
        logging.exception("prune failed")
        return 500
    return 200


def _id_of(cast: scenes.Cast) -> UUID:
    return UUID(SessionStore(cast.me.cookies["sessionid"].value)["player"])


def _grow_old(player: UUID) -> None:
    """Give `prune` this player and every invitation."""
    long_ago = timezone.localdate() - timedelta(days=settings.KEEP_DAYS + 1)
    Player.objects.filter(pk=player).update(last_seen=long_ago)
    made = timezone.now() - timedelta(days=INVITATION_DAYS + 1)
    with connection.cursor() as cursor:
        stamp = connection.ops.adapt_datetimefield_value(made)
        cursor.execute("UPDATE games_game SET created_at = %s WHERE kind = 'friend'", [stamp])


def _sweep_up() -> None:
    """Putting rows back leaves dead ones faster than PostgreSQL clears them by itself."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"VACUUM {', '.join(connection.introspection.django_table_names())}")


def _wrong_answers(pair: Pair, statuses: tuple[int, int]) -> list[str]:
    if max(statuses) >= 500:
        return [f"answered {max(statuses)}"]
    if min(statuses) >= 400 and not all(action.is_refused_alone for action in pair):
        return [f"both were refused, {statuses}"]
    if pair[0] is pair[1] and pair[0].name == "sow" and max(statuses) < 400:
        return ["one board took two sowings"]
    return []
