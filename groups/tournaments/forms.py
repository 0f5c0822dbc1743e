from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.choosing.variant_fields import RulesField
from games.engine import Side
from games.models import Game, TimeControl
from groups.models import Entrant, Pairing, Tournament

from .keeping import MOST_ROUNDS


class StartForm(forms.Form):
    rules = RulesField()
    clock = forms.ChoiceField(label=_("Clock"), choices=TimeControl, initial=TimeControl.KIND)
    rounds = forms.TypedChoiceField(
        label=_("Rounds"),
        choices=[
            ("", _("As many as fit 45 minutes")),
            *((count, str(count)) for count in range(1, MOST_ROUNDS + 1)),
        ],
        coerce=int,
        required=False,
        empty_value=None,
    )


class ResultForm(forms.Form):
    """One list has every game's three results, so that each is chosen by the players' names."""

    def __init__(self, tournament: Tournament, sent: QueryDict | None) -> None:
        super().__init__(sent)
        games = tournament.pairings.exclude(north=None).order_by("-round", "table", "leg")
        self._games = games.select_related("south__member", "north__member").in_bulk()
        results = map(_results_of, self._games.values())
        self.fields["result"] = forms.ChoiceField(
            label=_("Result"), choices=[("", _("Choose a result")), *results]
        )

    def clean_result(self) -> tuple[Pairing, str]:
        game, winner = self.cleaned_data["result"].split(":")
        return self._games[int(game)], winner


def _results_of(game: Pairing) -> tuple[str, list[tuple[str, str]]]:
    facts = {"number": game.round, "players": game, "result": game.result or "…"}
    beats = gettext("%(winner)s beats %(loser)s")
    words = {
        Side.SOUTH.value: beats % {"winner": game.south, "loser": game.north},
        Game.TIE: gettext("%(one)s and %(other)s tie") % {"one": game.south, "other": game.north},
        Side.NORTH.value: beats % {"winner": game.north, "loser": game.south},
    }
    heading = gettext("Round %(number)s: %(players)s (%(result)s)") % facts
    return heading, [(f"{game.pk}:{winner}", label) for winner, label in words.items()]


def _entrant_field(tournament: Tournament) -> "forms.ModelChoiceField[Entrant]":
    entered = tournament.entrants.exclude(member=None).select_related("member")
    return forms.ModelChoiceField(entered, label=_("Player"), empty_label=_("Choose someone"))


class OutForm(forms.Form):
    def __init__(self, tournament: Tournament, sent: QueryDict | None) -> None:
        super().__init__(sent, auto_id="out_%s")
        self.fields["entrant"] = _entrant_field(tournament)


class MoveForm(forms.Form):
    def __init__(self, tournament: Tournament, sent: QueryDict | None) -> None:
        super().__init__(sent, auto_id="move_%s")
        self.fields["entrant"] = _entrant_field(tournament)
        self.fields["device"] = forms.ModelChoiceField(
            tournament.group.members.filter(pk__in=tournament.entrants.values("device")),
            label=_("Now plays on the device that joined as"),
            empty_label=_("Choose someone"),
        )
