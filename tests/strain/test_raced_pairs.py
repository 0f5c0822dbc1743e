"""A quick, seeded run of `tests.strain.races`, and proof that its check of the data can fail."""

import random

import pytest
from django.db import connection

from tests.strain import soundness
from tests.strain.racing.actions import ACTIONS, all_pairs, why_left_out
from tests.strain.racing.track import Stage, race

pytestmark = pytest.mark.slow

REMOVE = "INSERT INTO friends_removal (created_at, player_id, removed_id) SELECT created_at,"
OF_A_MATCH = "FROM games_game WHERE kind = 'friend' LIMIT 1"
HARM = {
    "UPDATE games_game SET sowings = '7'": "cannot be replayed",
    "UPDATE games_game SET position_text = start_text": "does not replay",
    "UPDATE games_game SET winner = 't', ending = 'empty-row'": "wrong outcome",
    "UPDATE games_game SET version = 0": "version that fell",
    "UPDATE games_game SET south_id = NULL": "lost its player",
    "UPDATE games_game SET south_id = north_id": "current game is not theirs",
    "UPDATE games_game SET kind = 'practice'": "not the daily games",
    "UPDATE games_game SET kind = 'friend'": "not the friends' games",
    "UPDATE games_player SET merged_into_id = id": "Attempt.player points at a merged player",
    "UPDATE daily_firsttry SET score = score + 1": "score is not its game's",
    "UPDATE daily_firsttry SET streak = 2": "a streak of 1 is stored as 2",
    "UPDATE daily_tally SET players = 2": "totals",
    "DELETE FROM daily_tally": "totals",
    "UPDATE friends_match SET south_wins = 5": "does not follow from its match",
    "UPDATE friends_match SET offered_by = 's'": "offered before the end",
    f"{REMOVE} south_id, south_id {OF_A_MATCH}": "removed themselves",
    f"{REMOVE} south_id, north_id {OF_A_MATCH}": "open with a person who was removed",
    "UPDATE groups_member SET name = 'Ann'": "have one name",
    "DELETE FROM groups_member": "no members",
    "UPDATE puzzles_attempt SET rating = 900": "rating does not follow",
}


@pytest.mark.django_db(transaction=True)
def test_every_action_in_a_race_gets_no_500_and_leaves_the_data_sound():
    # Setting up two scenes together takes longer than the race.
    cheap = [pair for pair in all_pairs() if len({action.scene for action in pair} - {""}) < 2]
    pairs, rng = [pair for pair in cheap if not why_left_out(*pair)], random.Random(0)
    chosen = []
    for action in ACTIONS:
        if not any(action in pair for pair in chosen):
            chosen.append(rng.choice([pair for pair in pairs if action in pair]))
    results = race(chosen, times=2, seed=0)
    assert results.faults == {}
    assert results.statuses[409] > 0


@pytest.mark.django_db
def test_the_check_of_the_data_finds_each_kind_of_harm():
    stage = Stage()
    for harm, fault in HARM.items():
        cast = stage.set("group: keeping", "match: offered")
        cast.me.submit(cast.names["match"], action="rematch")
        assert soundness.faults(players_left=False) == []
        with connection.cursor() as cursor:
            cursor.execute(harm)
        assert fault in "\n".join(soundness.faults(players_left=False)), harm
