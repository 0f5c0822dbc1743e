from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.choosing.variant_fields import RulesField
from games.display import words_for
from games.engine import HOLES, KalahError, Position, Rules, Side, Sowing, format_pits
from games.models import Player
from games.reading import GoesOnError, read_game, read_position_or_game
from games.reading.translated import in_english

from .place import Place

SIDES = [(Side.SOUTH.value, _("South")), (Side.NORTH.value, _("North"))]


def pits_of(sowings: Iterable[Sowing]) -> str:
    return format_pits(sowing.pit for sowing in sowings)


class Text(forms.Field):
    """Text for the engine to read, whose messages say more than a CharField's."""

    def to_python(self, value: Any) -> str:
        return str(value or "").strip()


class StudyForm(forms.Form):
    """The ways to name a position: by notation, by pasted text, or hole by hole."""

    position = Text(required=False)
    game = Text(required=False)
    ahead = Text(required=False)
    left = Text(required=False)
    pit = Text(required=False)
    text = Text(required=False)
    rules = Text(required=False)
    seeds = forms.TypedChoiceField(
        choices=Player.SEEDS,
        coerce=int,
        required=False,
        error_messages={"invalid_choice": _("A game starts with 3, 4, 5 or 6 seeds a pit.")},
    )

    start: Position
    sowings: list[Sowing]
    place: Place
    goes_on: GoesOnError | None = None

    def clean(self) -> None:
        given = self.cleaned_data
        seeds = self.cleaned_data.get("seeds") or 4
        rules = given["rules"] or Rules.KALAH
        try:
            if "text" in self.data:
                if not given["text"]:
                    raise forms.ValidationError(_("Paste a position or a game first."))
                # Not stripped: how its lines are indented may show that it is a drawing.
                text = in_english(self.data["text"])
                self.start, self.sowings = read_position_or_game(text, seeds, rules)
                self.place = Place(pits_of(self.sowings))
            else:
                written = given["position"] or self._written_hole_by_hole()
                seeds = Rules.named(rules).rule_set.only_seeds or seeds
                self.start = Position.parse(written or str(Position.start(seeds)), rules)
                self.sowings = read_game(self.start, in_english(given["game"]))
                ahead = read_game(self.reached, given["ahead"])
                left = read_game(self.start, given["left"])
                self.place = Place(pits_of(self.sowings), pits_of(ahead), pits_of(left))
                if pit := given["pit"]:
                    self.sowings = read_game(self.start, pits_of(self.sowings) + pit)
                    self.place = self.place.after(pits_of(self.sowings))
        except KalahError as error:
            self.goes_on = error if isinstance(error, GoesOnError) else None
            raise forms.ValidationError(words_for(error)) from None

    @property
    def reached(self) -> Position:
        return self.sowings[-1].after if self.sowings else self.start

    @property
    def problem(self) -> str:
        return " ".join(str(message) for errors in self.errors.values() for message in errors)

    def _written_hole_by_hole(self) -> str:
        if "turn" not in self.data:
            return ""
        counts = (self.data.get(f"h{hole}", "").strip() or "0" for hole in range(HOLES))
        return ",".join([*counts, self.data["turn"]])


class PlayOutForm(forms.Form):
    rules = RulesField()
    position = Text(label=_("Position"))
    side = forms.TypedChoiceField(label=_("Side"), choices=SIDES, coerce=Side)
    level = forms.ChoiceField(label=_("Level"), choices=Player.Level.choices)

    def clean_position(self) -> Position:
        rules = self.cleaned_data.get("rules", Rules.KALAH)
        try:
            position = Position.parse(self.cleaned_data["position"], rules)
        except KalahError as error:
            raise forms.ValidationError(words_for(error)) from None
        if position.is_over:
            raise forms.ValidationError(_("That game is over, so there is nothing to play."))
        return position
