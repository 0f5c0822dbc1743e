"""Hypothesis strategies shared by the property tests."""

from hypothesis import strategies as st

from games.engine import HOLES, MAX_SEEDS, Position, Rules, Side

KALAHS = [rules for rules in Rules if rules is not Rules.OWARE]


@st.composite
def positions(draw, max_seeds=MAX_SEEDS, any_kalah=False):
    """Unfinished positions, with piles big enough to lap the board among them."""
    counts = [0] * HOLES
    for side in Side:
        counts[draw(st.sampled_from(side.row))] = 1
    for hole in draw(st.permutations(range(HOLES))):
        room = max_seeds - sum(counts)
        counts[hole] += draw(st.integers(0, min(room, 4)) | st.integers(0, min(room, 30)))
    rules = draw(st.sampled_from(KALAHS)) if any_kalah else Rules.KALAH
    return Position(tuple(counts), draw(st.sampled_from(Side)), rules)
