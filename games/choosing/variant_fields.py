"""Asking for the rules, the seeds and the start, as New game, Settings and an invitation do."""

from typing import Any

from django import forms
from django.core.exceptions import BadRequest
from django.utils.translation import gettext_lazy as _

from games.display import RULE_NAMES, RULE_SUMMARIES, words_for
from games.engine import NotationError, Rules
from games.models import Player, Start
from games.requests import Request

from .starts import FAIR_RULES
from .variants import Variant


class UnknownRulesError(BadRequest):
    """Becomes a 400 that lists the names."""


def rules_in_address(request: Request) -> dict[str, str]:
    """Return what a link such as `/new/?rules=avalanche` adds to a form's initial choices."""
    try:
        return {"rules": Rules.named(name).value} if (name := request.GET.get("rules")) else {}
    except NotationError as error:
        raise UnknownRulesError(words_for(error)) from None


class RulesField(forms.ChoiceField):
    """A rule set's name, however it is typed. None means Classic."""

    def __init__(self, **options: Any) -> None:
        choices = [(rules.value, name) for rules, name in RULE_NAMES.items()]
        super().__init__(label=_("Rules"), choices=choices, required=False, **options)

    def to_python(self, value: Any) -> str:
        try:
            return Rules.named(value or Rules.KALAH).value
        except NotationError as error:
            raise forms.ValidationError(words_for(error), error.code) from None


class VariantFields(forms.Form):
    """A form that sends no rules and no start gets Classic, and an even start."""

    FAIR_IS_LIMITED = _("Fair needs Classic rules and 4 seeds. Change those, or choose Shuffled.")

    rules = RulesField(widget=forms.RadioSelect)
    seeds = forms.TypedChoiceField(
        label=_("Seeds in each pit"), choices=Player.SEEDS, coerce=int, widget=forms.RadioSelect
    )
    start = forms.TypedChoiceField(
        label=_("Seed layout"),
        choices=[
            (Start.EVEN.value, _("Even")),
            (Start.SHUFFLED.value, _("Shuffled")),
            (Start.FAIR.value, _("Fair")),
        ],
        required=False,
        empty_value=Start.EVEN.value,
        widget=forms.RadioSelect,
    )

    rule_summaries = tuple(RULE_SUMMARIES.items())
    start_names = tuple(Start.choices)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # A link can bring other rules to someone who last chose a fair start.
        rules = Rules(self.initial.get("rules", FAIR_RULES))
        has_choice = rules is not FAIR_RULES and not rules.rule_set.only_seeds
        if self.initial.get("start") == Start.FAIR and has_choice:
            self.initial["start"] = Start.SHUFFLED.value

    def clean(self) -> dict[str, Any] | None:
        if not self.has_variant_errors and not self.variant.is_possible:
            self.add_error("start", self.FAIR_IS_LIMITED)
        return super().clean()

    @property
    def variant(self) -> Variant:
        chosen = self.cleaned_data
        return Variant.of(Rules(chosen["rules"]), chosen["seeds"], Start(chosen["start"]))

    @property
    def has_variant_errors(self) -> bool:
        return any(map(self.has_error, ("rules", "seeds", "start")))

    @property
    def status(self) -> int:
        """The HTTP status of a page that shows this form."""
        if self.has_error("rules"):
            return 400
        return 422 if self.errors else 200
