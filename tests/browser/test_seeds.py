"""Where the seeds lie, measured as the browser draws them."""

import json
from itertools import combinations
from math import dist

import pytest

from tests.browser.acts import choose

pytestmark = pytest.mark.browser

SCREENS = [
    (320, 568),
    (360, 740),
    (390, 844),
    (344, 882),  # So narrow that the width, not the height, limits an upright board.
    (568, 320),
    (844, 390),
    (768, 1024),
    (1366, 768),
]
# No game has ten seeds in every pit, so the bowls are topped up. Playwright passes one string
# far faster than hundreds of objects.
_FILL = """(bowls, count) => JSON.stringify(bowls.map((bowl) => {
  while (bowl.children.length < count) bowl.append(document.createElement("i"));
  return [bowl, ...bowl.children].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return { centre: [x + width / 2, y + height / 2], width, height };
  });
}))"""


def fill(page, holes, count):
    """The box of each bowl, followed by those of its seeds."""
    bowls = json.loads(page.locator(f"{holes} .bowl").evaluate_all(_FILL, count))
    assert bowls
    return bowls


def narrowest_gap(seeds):
    return min(dist(a["centre"], b["centre"]) - a["width"] for a, b in combinations(seeds, 2))


def room_to_rim(bowl, seed):
    """A bowl is two half circles joined by straight sides."""
    radius = min(bowl["width"], bowl["height"]) / 2
    beyond_straight = [
        max(0, abs(seed["centre"][axis] - bowl["centre"][axis]) - (bowl[side] / 2 - radius))
        for axis, side in enumerate(("width", "height"))
    ]
    return radius - dist(beyond_straight, (0, 0)) - seed["width"] / 2


def on_every_screen(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"


@pytest.mark.parametrize("board", ["/", "face to face", "/analysis/", "/solitaire/"])
def test_ten_seeds_lie_apart_inside_every_pit(page, board):
    if board == "face to face":
        choose(page, opponent="shared")
        page.wait_for_selector(".across")
    else:
        page.goto(board)
    for screen in on_every_screen(page):
        for bowl, *heap in fill(page, ".hole:not(.store)", 10):
            seeds = heap[:10]
            assert narrowest_gap(seeds) > 0, screen
            assert min(room_to_rim(bowl, seed) for seed in seeds) > 0, screen
            assert seeds[0]["width"] > min(bowl["width"], bowl["height"]) / 4.5, screen


def test_a_heap_stays_in_its_store_and_hides_no_seed_exactly(page):
    page.goto("/")
    for screen in on_every_screen(page):
        for bowl, *seeds in fill(page, ".store", 72):
            assert min(room_to_rim(bowl, seed) for seed in seeds) > 0, screen
            assert len({tuple(seed["centre"]) for seed in seeds}) == 72, screen


@pytest.mark.parametrize("screen", [(360, 740), (1366, 768)])
def test_seeds_stay_where_they_lie_when_others_arrive(new_page, screen):
    page = new_page(*screen)
    page.goto("/")
    before = fill(page, ".hole", 4)
    for count in (5, 10, 11, 25):
        after = fill(page, ".hole", count)
        assert [now[: len(then)] for now, then in zip(after, before, strict=True)] == before
        before = after
