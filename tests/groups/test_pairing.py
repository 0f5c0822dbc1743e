"""Simulated tournaments."""

import random
from collections import Counter
from itertools import combinations

import pytest

from groups.tournaments.pairing import pair, rounds_for_all_against_all
from groups.tournaments.standings import Played, points_of, standings


def play(rounds, present_in, rng, is_round_robin=False):
    games = []
    for number in range(1, rounds + 1):
        present = present_in(number)
        pairs = pair(present, games, rng, is_round_robin=is_round_robin)
        assert sorted(one for both in pairs for one in both if one) == sorted(present)
        assert sum(north is None for _, north in pairs) == len(present) % 2
        for south, north in pairs:
            games.append(Played(number, 1, south, north, rng.choice("ssnnt") if north else "s"))
    return games


def meetings(games):
    return Counter(frozenset([game.south, game.north]) for game in games)


def first_move_leads(games):
    leads = Counter(game.south for game in games if game.north)
    leads.subtract(game.north for game in games if game.north)
    return leads


@pytest.mark.parametrize("players", range(2, 11))
def test_a_small_group_plays_all_against_all(players):
    field = list(range(1, players + 1))
    for seed in range(5):
        rounds = rounds_for_all_against_all(players)
        games = play(rounds, lambda number: field, random.Random(seed), is_round_robin=True)
        assert set(meetings(games).values()) == {1}
        assert all(frozenset(both) in meetings(games) for both in combinations(field, 2))
        assert max(map(abs, first_move_leads(games).values())) <= 3


@pytest.mark.parametrize("players", [*range(11, 31), 51, 100, 199, 200])
def test_in_a_swiss_with_comings_and_goings_nobody_meets_or_rests_twice(players):
    rng = random.Random(players)
    field = range(1, players + 1)
    arrives = {player: 1 if player > players // 10 else rng.randint(2, 3) for player in field}
    leaves = {player: 9 if player % 10 != 5 else rng.randint(3, 5) for player in field}
    games = play(5, lambda number: [p for p in field if arrives[p] <= number < leaves[p]], rng)
    assert set(meetings(games).values()) == {1}
    assert max(map(abs, first_move_leads(games).values())) <= 2


@pytest.mark.parametrize("players", [24, 200])
def test_like_scores_meet(players):
    games = play(5, lambda number: list(range(1, players + 1)), random.Random(0))
    gaps = []
    for game in games:
        before = points_of(earlier for earlier in games if earlier.round < game.round)
        gaps.append(abs(before.get(game.south, 0) - before.get(game.north, 0)))
    assert (max(gaps) <= 1, gaps.count(0) > len(gaps) * 2 / 3) == (True, True)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_when_all_have_met_the_repeats_and_byes_are_shared_out(players):
    games = play(9, lambda number: list(range(1, players + 1)), random.Random(0))
    counts = meetings(games).values()
    assert max(counts) - min(counts) <= 2


def test_a_small_field_that_changes_is_still_paired():
    fields = {1: [1, 2, 3, 4], 2: [1, 2, 3, 4, 5], 3: [1, 3, 5]}
    assert set(meetings(play(3, fields.get, random.Random(0), True)).values()) == {1}


@pytest.mark.parametrize("is_round_robin", [False, True])
def test_a_latecomer_is_not_kept_waiting_by_a_bye(is_round_robin):
    fields = {1: [1, 2, 3, 4], 2: [1, 2, 3, 4, 5]}
    games = play(2, fields.get, random.Random(0), is_round_robin)
    [bye] = [game.south for game in games if game.north is None]
    assert bye != 5


def test_a_bye_does_not_outrank_a_win():
    games = [Played(1, 1, 1, 2, "s"), Played(1, 1, 3, None, "s")]
    assert [each.place for each in standings(games, is_round_robin=False)] == [1, 1, 3]


def test_the_tie_breaks():
    games = [Played(1, 1, 1, 2, "s"), Played(1, 1, 3, None, "s"), Played(2, 1, 3, 1, "t")]
    games += [Played(2, 1, 2, None, "s"), Played(3, 1, 2, 3, "")]
    swiss = standings(games, is_round_robin=False)
    assert [(each.player, each.place, each.points, each.tie_break) for each in swiss] == [
        (1, 1, 1.5, 2.5),
        (3, 2, 1.5, 1.5),
        (2, 3, 1, 1.5),
    ]
    all_against_all = standings(games, is_round_robin=True)
    assert [(each.player, each.tie_break) for each in all_against_all] == [
        (1, 1.75),
        (3, 0.75),
        (2, 0),
    ]
    assert [each.place for each in standings([Played(1, 1, 1, 2, "t")], is_round_robin=False)] == [
        1,
        1,
    ]
