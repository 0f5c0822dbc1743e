"""Running `static/js/twin/` in a browser's page."""

from playwright.sync_api import Page

from games.engine import Position

_LOAD = """async () => {
  window.rules = await import("/static/js/twin/rules.js");
  window.levels = await import("/static/js/twin/levels.js");
  window.reached = ({ name, start, pits }) => {
    const first = rules.parse(start, name);
    return rules.replay(first, pits).at(-1)?.after ?? first;
  };
}"""


def load(page: Page, site_url: str) -> None:
    page.goto(f"{site_url}/healthz")
    page.evaluate(_LOAD)


def game_of(start: Position, pits: str) -> dict[str, str]:
    """What the page's `reached` takes."""
    return {"name": start.rules.value, "start": str(start), "pits": pits}
