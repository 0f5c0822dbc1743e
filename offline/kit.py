"""What the scripts need to draw any game at `/`: a specimen board, the sheet, and some facts."""

from django.forms import model_to_dict
from django.templatetags.static import static

from games.choosing import ladder, starts
from games.choosing.forms import NewGameForm
from games.choosing.record import record_of
from games.display import RULE_NAMES, Board, Voice
from games.display.colours import COLOURS
from games.display.computers import computer_name
from games.engine import Ending, Position, Rules, Side
from games.models import Game, Kind, Player, Start
from pages.templatetags.rules_pages import rules_address

from . import words
from .levels import offline_levels

_CHOICES = [name for name in NewGameForm.Meta.fields if name != "nickname"] + ["side_by_side"]


def choices_of(player: Player) -> dict[str, object]:
    """What the New game sheet would show as chosen."""
    return model_to_dict(player, _CHOICES)


def context(edition: str) -> dict[str, object]:
    newcomer = Player()
    facts = {
        "edition": edition,
        "thinker": static("js/twin/thinker.js"),
        "sentences": words.in_this_language(),
        "colours": COLOURS,
        "offline_levels": {rules: offline_levels(rules) for rules in Rules},
        "house_rules": {
            rules: {"name": name, "address": rules_address(rules)}
            for rules, name in RULE_NAMES.items()
            if not rules.is_default
        },
        "shuffles": dict(Start.choices),
        "fair_rows": starts.fair_rows(),
        "first_choices": choices_of(newcomer),
    }
    sheet = {"form": NewGameForm(instance=newcomer), "record": record_of(newcomer)}
    return {"facts": facts, **sheet, **_specimen()}


def _specimen() -> dict[str, object]:
    """A game whose board has every part: house rules, a shuffled start, a win, a best moment."""
    start = Position.parse("0,0,0,0,1,1,30,1,0,0,0,0,0,15,s", Rules.EMPTY_CAPTURE)
    game = Game.starting_at(
        start,
        kind=Kind.COMPUTER,
        computer=Player.Level.EASY,
        shuffle=Start.SHUFFLED,
        sowings="65",
        ending=Ending.EMPTY_ROW,
        winner=Side.SOUTH,
    )
    board = Board(
        start,
        game.history,
        Voice.against(computer_name(game)),
        outcome=game.outcome,
        across=True,
        face=game.computer,
        plate_opens="sheet",
    )
    return {"game": game, "board": board, "next_rung": ladder.RUNGS[0], "can_repeat": True}
