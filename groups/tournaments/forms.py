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


class _GameField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Pairing) -> str:
        facts = {"number": obj.round, "players": obj, "result": obj.result or "…"}
        return gettext("Round %(number)s: %(players)s (%(result)s)") % facts


class ResultForm(forms.Form):
    winner = forms.ChoiceField(
        label=_("Who won"),
        choices=[
            (Side.SOUTH.value, _("The first name")),
            (Game.TIE, _("Tie")),
            (Side.NORTH.value, _("The second name")),
        ],
        widget=forms.RadioSelect,
    )

    def __init__(self, tournament: Tournament, sent: QueryDict | None) -> None:
        super().__init__(sent)
        games = tournament.pairings.exclude(north=None).order_by("-round", "table", "leg")
        self.fields["pairing"] = _GameField(
            games.select_related("south__member", "north__member"),
            label=_("Game"),
            empty_label=_("Choose a game"),
        )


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
