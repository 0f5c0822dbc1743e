"""Who meets whom in a round: the matching of all who are present that costs least."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from .standings import Played, points_of

Pair = tuple[int, int | None]
"""Who moves first, and their opponent. None is a bye."""

# What a pair costs, from the worst thing down.
_SECOND_BYE = 10**18
_SECOND_MEETING = 10**15
_BYE_FOR_A_LATECOMER = 10**14
_OFF_THE_SCHEDULE = 10**12
_LOPSIDED_FIRST_MOVES = 10**9
_SQUARED_HALF_POINT = 10**4
_SAME_SEAT_DUE = 10**2
_MOST_CHANCE = 9
_LOPSIDED = 2


class _History:
    def __init__(self, games: Sequence[Played]) -> None:
        self.points = points_of(games)
        self.meetings: Counter[frozenset[int | None]] = Counter()
        self.first_moves: Counter[int] = Counter()
        """How much oftener each has moved first than second."""
        self.last_moved_first: dict[int, int] = {}
        for game in games:
            if game.leg == 1:
                self.meetings[frozenset([game.south, game.north])] += 1
            if game.north is not None:
                self.first_moves[game.south] += 1
                self.first_moves[game.north] -= 1
                self.last_moved_first[game.south] = game.round

    def cost(self, one: int, another: int | None) -> int:
        met = self.meetings[frozenset([one, another])]
        if another is None:
            if self.points and one not in self.points:
                return _BYE_FOR_A_LATECOMER
            # As if the bye had less than no points, so that it goes to someone far down.
            return met * _SECOND_BYE + self._gap(self.points.get(one, 0) + 1)
        cost = met * _SECOND_MEETING
        cost += self._gap(self.points.get(one, 0) - self.points.get(another, 0))
        leads = self.first_moves[one], self.first_moves[another]
        if leads[0] * leads[1] > 0:
            is_lopsided = min(map(abs, leads)) >= _LOPSIDED
            cost += _LOPSIDED_FIRST_MOVES if is_lopsided else _SAME_SEAT_DUE
        return cost

    def _gap(self, points: float) -> int:
        return round(2 * points) ** 2 * _SQUARED_HALF_POINT

    def seated(self, one: int, another: int | None, rng: random.Random) -> Pair:
        if another is None:
            return one, None
        both = rng.sample([one, another], 2)
        both.sort(key=lambda each: (self.first_moves[each], self.last_moved_first.get(each, 0)))
        return both[0], both[1]


def rounds_for_all_against_all(players: int) -> int:
    return players if players % 2 else players - 1


def _schedule(field: Sequence[int], round_number: int) -> set[frozenset[int | None]]:
    """The circle method: one stays, and the others move round by a seat each round."""
    seats: list[int | None] = [None, *field] if len(field) % 2 else [*field]
    fixed, *circle = seats
    turned = (round_number - 1) % len(circle)
    seats = [fixed, *circle[turned:], *circle[:turned]]
    return {frozenset([seats[place], seats[-1 - place]]) for place in range(len(seats) // 2)}


def pair(
    present: Sequence[int], games: Sequence[Played], rng: random.Random, *, is_round_robin: bool
) -> list[Pair]:
    """Return the next round's pairs, the leaders' first and any bye last."""
    import rustworkx  # Most processes never need it.

    history = _History(games)
    schedule = None
    if is_round_robin:
        # Choosing round by round could leave no way to finish, so there is a plan.
        begun = [game for game in games if game.round == 1]
        field = {side for game in begun for side in (game.south, game.north) if side is not None}
        round_number = max((game.round for game in games), default=0) + 1
        schedule = _schedule(sorted(field or present), round_number)

    players: list[int | None] = [*present, None] if len(present) % 2 else [*present]
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(players)
    for one, another in combinations(range(len(players)), 2):
        cost = history.cost(present[one], players[another]) + rng.randint(0, _MOST_CHANCE)
        if schedule and frozenset([players[one], players[another]]) not in schedule:
            cost += _OFF_THE_SCHEDULE
        graph.add_edge(one, another, -cost)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)

    matched = sorted(map(sorted, matching))
    pairs = [history.seated(present[one], players[another], rng) for one, another in matched]

    def table_order(both: Pair) -> tuple[bool, float]:
        points = (history.points.get(player, 0) for player in both if player is not None)
        return both[1] is None, -sum(points)

    return sorted(pairs, key=table_order)
