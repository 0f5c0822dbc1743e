"""The scripts that play offline, held to the Python that they copy."""

import hashlib
import random
from collections import Counter

import pytest

from games import ai
from games.choosing import starts
from games.engine import Capture, Drop, Lift, Position, Rules, Side, format_pits
from offline.levels import offline_levels
from tests.support import twin

pytestmark = pytest.mark.browser

COUNT_SEQUENCES = """([game, deepest]) => {
  const counts = Array(deepest).fill(0);
  const visit = (position, depth) => rules.legalPits(position).forEach((pit) => {
    counts[depth] += 1;
    if (depth + 1 < deepest) visit(rules.sow(position, pit).after, depth + 1);
  });
  visit(reached(game), 0);
  return counts;
}"""
DIGESTS = """(games) => Promise.all(games.map(async ({ name, start, pits }) => {
  const lines = rules.replay(rules.parse(start, name), pits).map((sowing) => [
    rules.legalPits(sowing.before).join(""),
    ...sowing.events.map((event) => Object.values(event).join()),
    rules.notationOf(sowing.after), sowing.ending, sowing.remark, sowing.stored, +sowing.goesAgain,
  ].join(" "));
  const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(lines.join(";")));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}))"""
CANDIDATES = """([games, level]) => games.map((game) => [
  levels.candidatePits(reached(game), level), levels.whimOf(game.name, level),
])"""


@pytest.fixture
def page(new_page, site):
    twin.load(page := new_page(), site.url)
    return page


def random_game(rules, rng):
    seeds = rules.rule_set.only_seeds or rng.randint(3, 6)
    first = rng.choice(list(Side))
    even = Position.start(seeds, first, rules)
    start = rng.choice([even, starts.mirrored(starts.shuffled_row(seeds, rng), first, rules)])
    position, line = start.in_a_game(), []
    while not position.is_over:
        line.append(position.sow(rng.choice(position.legal_pits())))
        position = line[-1].after
    return line


def as_game(line, sowings=None):
    return twin.game_of(line[0].before, format_pits(sowing.pit for sowing in line[:sowings]))


def event_text(event):
    if isinstance(event, Drop):
        return f"drop,{event.hole}"
    if isinstance(event, Lift):
        return f"lift,{event.hole},{event.seeds}"
    kind = "capture" if isinstance(event, Capture) else "sweep"
    return ",".join(map(str, [kind, *event.pits, event.store, event.seeds]))


def sowing_text(sowing):
    remark = sowing.remark.name.lower() if sowing.remark else ""
    facts = [sowing.after, sowing.ending or "", remark, sowing.stored, int(sowing.goes_again)]
    events = map(event_text, sowing.events)
    return " ".join([format_pits(sowing.before.legal_pits()), *events, *map(str, facts)])


def count_sequences(start, deepest):
    positions, counts = [start], []
    for _ in range(deepest):
        positions = [each.sow(pit).after for each in positions for pit in each.legal_pits()]
        counts.append(len(positions))
    return counts


@pytest.mark.parametrize("rules", Rules)
def test_it_counts_as_many_sequences_from_the_start(page, rules):
    start = Position.start(rules=rules)
    assert page.evaluate(COUNT_SEQUENCES, [twin.game_of(start, ""), 6]) == count_sequences(start, 6)


@pytest.mark.parametrize("rules", Rules)
def test_100_000_sowings_have_the_same_events(page, rules):
    rng, sowings, endings = random.Random(0), 0, Counter()
    while sowings < 100_000:
        lines = [random_game(rules, rng) for _ in range(100)]
        found = page.evaluate(DIGESTS, [as_game(line) for line in lines])
        for line, digest in zip(lines, found, strict=True):
            text = ";".join(map(sowing_text, line))
            assert digest == hashlib.sha1(text.encode()).hexdigest(), as_game(line)
            endings[line[-1].ending] += 1
        sowings += sum(map(len, lines))
    assert len(endings) == (3 if rules is Rules.OWARE else 1)


class Spy(random.Random):
    """It never has a whim, and notes the pits that it is asked to choose from."""

    def random(self):
        return 0.999

    def choice(self, pits):
        self.pits = sorted(pits)
        return pits[0]


def whim_of(position, level):
    """The share of dice, in hundredths, with which a level takes any pit."""
    spy = Spy()
    whims = 0
    for hundredths in range(100):
        spy.random = lambda hundredths=hundredths: (hundredths + 0.5) / 100
        ai.choose_pit(position, level, spy)
        whims += spy.pits == position.legal_pits()
    return whims / 100


@pytest.mark.parametrize(
    ("rules", "level"), [(rules, level) for rules in Rules for level in offline_levels(rules)]
)
def test_each_level_has_the_same_candidate_pits(page, rules, level):
    rng, cases = random.Random(1), []
    while len(cases) < (40 if level in ("crafty", "sharp") else 400):
        line = random_game(rules, rng)
        at = rng.randrange(len(line))
        if len(line[at].before.legal_pits()) > 1:
            cases.append((as_game(line, at), line[at].before))
    found = page.evaluate(CANDIDATES, [[game for game, _ in cases], level])
    for (game, position), (pits, _) in zip(cases, found, strict=True):
        ai.choose_pit(position, level, spy := Spy())
        assert pits == spy.pits, game

    telling = next(
        (position, whim)
        for (_, position), (pits, whim) in zip(cases, found, strict=True)
        if pits != position.legal_pits()
    )
    assert whim_of(telling[0], level) == telling[1]
