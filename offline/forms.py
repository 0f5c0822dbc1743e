from contextlib import suppress
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.choosing import starts
from games.choosing.ladder import nearest_level
from games.choosing.variants import Variant
from games.display import words_for
from games.engine import KalahError, Position, Rules, Side, Sowing
from games.models import Game, Player, Start
from games.models.kind import RESUMABLE, Kind
from games.players.names import NameField
from games.reading import read_game

MOST_SOWINGS = 2000


class LookForm(forms.Form):
    """Which set of kept pages an address asks for."""

    theme = forms.ChoiceField(choices=Player.Theme)
    language = forms.ChoiceField(choices=lambda: settings.LANGUAGES)


class _ForgivenName(NameField):
    """A name that would be refused is left out, as it is no reason to lose a game."""

    def clean(self, value: Any) -> str:
        with suppress(forms.ValidationError):
            return str(super().clean(value))
        return ""


class SentGameForm(forms.Form):
    """A game as a browser has kept it. Once valid, `game` has its start and `line` its play."""

    key = forms.RegexField(r"^[0-9a-f]{32}\Z")
    kind = forms.ChoiceField(choices=[(kind, kind) for kind in RESUMABLE])
    computer = forms.ChoiceField(choices=Player.Level, required=False)
    rules = forms.ChoiceField(choices=[(rules, rules) for rules in Rules])
    start = forms.CharField(max_length=50)
    shuffle = forms.ChoiceField(choices=Start.choices[1:], required=False)
    south_name = _ForgivenName()
    north_name = _ForgivenName()
    sowings = forms.RegexField(r"^[1-6]*\Z", required=False)
    base = forms.CharField(required=False)
    """The sowings as the browser last knew the server to have them."""
    used_undo = forms.BooleanField(required=False)
    used_hints = forms.BooleanField(required=False)
    finished_early = forms.BooleanField(required=False)
    is_current = forms.BooleanField(required=False)
    side_by_side = forms.BooleanField(required=False)

    game: Game
    line: list[Sowing]

    def clean(self) -> None:
        if self.errors:
            return
        sent = self.cleaned_data
        if len(sent["sowings"]) > MOST_SOWINGS:
            too_long = _("It has more than %(most)s moves.")
            raise forms.ValidationError(too_long, params={"most": MOST_SOWINGS})
        try:
            start = Position.parse(sent["start"], sent["rules"])
            self.line = read_game(start, sent["sowings"])
        except KalahError as error:
            raise forms.ValidationError(words_for(error)) from None
        names = {"south_nickname": sent["south_name"], "north_nickname": sent["north_name"]}
        setup = {name: sent[name] for name in ("kind", "computer", "shuffle")}
        self.game = Game.starting_at(start, **setup, **(names if not sent["computer"] else {}))
        if not _can_be_set_up(self.game):
            raise forms.ValidationError(_("No game here begins like that."))

    @property
    def problem(self) -> str:
        if self.non_field_errors():
            return str(self.non_field_errors()[0])
        return _("Its “%(field)s” cannot be read.") % {"field": next(iter(self.errors))}


def _can_be_set_up(game: Game) -> bool:
    start = game.start
    is_shared = game.kind == Kind.SHARED
    has_its_opponent = game.computer == nearest_level(game.computer, start.rules)
    if start.is_over or is_shared == bool(game.computer) or not has_its_opponent:
        return False
    if game.kind == Kind.POSITION:
        return not game.shuffle
    variant = Variant.of_game(game)
    is_offered = variant.seeds in dict(Player.SEEDS) and variant.is_possible
    is_by_its_rules = variant == Variant.of(variant.rules, variant.seeds, variant.start)
    row = start.row(Side.SOUTH)
    has_its_row = {
        Start.EVEN: start.opening_seeds is not None,
        Start.SHUFFLED: starts.is_shuffled(row, variant.seeds) and all(row),
        Start.FAIR: row in starts.fair_rows(),
    }
    is_mirrored = start == starts.mirrored(row, start.to_move, start.rules)
    return is_offered and is_by_its_rules and is_mirrored and has_its_row[variant.start]
