from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.engine import Rules
from games.models import Player
from games.players.faces import FaceField
from games.players.names import NameField, NicknameField

from .variant_fields import VariantFields

LOOK_AND_FEEL = ["theme", "speed", "sound", "vibration", "one_tap", "row_on_right", "face"]
"""The settings that act at once, and leave the game as it is."""


class _GameChoices(VariantFields, forms.ModelForm):  # type: ignore[type-arg]
    """What the next game will be, which both New game and Settings ask."""

    south_name = NameField(
        label=_("Your name"), widget=forms.TextInput({"placeholder": _("South")})
    )
    north_name = NameField(
        label=_("Their name"), widget=forms.TextInput({"placeholder": _("North")})
    )
    avalanche_first = forms.ChoiceField(
        label=_("Who starts"),
        choices=Player.First,
        required=False,
        widget=forms.RadioSelect,
    )

    class Meta:
        model = Player
        fields = [
            *("opponent", "level", "south_name", "north_name"),
            *("rules", "seeds", "start", "first", "avalanche_first"),
        ]
        labels = {
            "opponent": _("Play against"),
            "level": _("Level"),
            "first": _("Who starts"),
        }
        widgets = dict.fromkeys(["opponent", "level", "first"], forms.RadioSelect)

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._before = self._choices()

    def clean_avalanche_first(self) -> str:
        """If Avalanche is chosen and this field is missing, `first` stands in for it."""
        chosen = self.cleaned_data
        stands_in = chosen.get("first") if chosen.get("rules") == Rules.AVALANCHE else None
        return str(chosen["avalanche_first"] or stands_in or self.instance.avalanche_first)

    @property
    def changes_the_game(self) -> bool:
        return self._choices() != self._before

    def _choices(self) -> list[object]:
        return [getattr(self.instance, name) for name in _GameChoices.Meta.fields]


class NewGameForm(_GameChoices):
    BY_LINK = "friend"

    opponent = forms.ChoiceField(
        label=_("Play against"),
        choices=[*Player.Opponent.choices, (BY_LINK, _("A friend by link"))],
        widget=forms.RadioSelect,
    )
    nickname = NicknameField()

    class Meta(_GameChoices.Meta):
        fields = [*_GameChoices.Meta.fields, "nickname"]

    def clean_opponent(self) -> str:
        """A friend is no opponent that a player can store."""
        chosen = self.cleaned_data["opponent"]
        return str(self.instance.opponent if chosen == self.BY_LINK else chosen)

    @property
    def is_by_link(self) -> bool:
        return bool(self["opponent"].value() == self.BY_LINK)


class SettingsForm(_GameChoices):
    language = forms.ChoiceField(
        label=_("Language"),
        choices=lambda: settings.LANGUAGES,
        initial=get_language,
        required=False,
        widget=forms.RadioSelect,
    )
    """Kept in a cookie of its own, and not with the player."""
    face = FaceField()

    class Meta(_GameChoices.Meta):
        fields = [*_GameChoices.Meta.fields, "side_by_side", *LOOK_AND_FEEL]
        labels = _GameChoices.Meta.labels | {
            "side_by_side": _("Sit side by side"),
            "speed": _("Animation"),
            "theme": _("Theme"),
            "sound": _("Sound"),
            "vibration": _("Vibration"),
            "one_tap": _("One-tap moves"),
            "row_on_right": _("My row on the right"),
        }
        help_texts = {
            "side_by_side": _("When off, the far player’s words are turned to face them."),
            "sound": _("Stones on wood, and a few short tunes."),
            "vibration": _("A short buzz for a capture or a free turn, on phones that can."),
            "one_tap": _("When off, a finger’s first tap shows the way, and a second sows."),
            "row_on_right": _("For an upright phone in the right hand."),
        }
        widgets = _GameChoices.Meta.widgets | dict.fromkeys(["speed", "theme"], forms.RadioSelect)

    @property
    def changes_the_language(self) -> bool:
        return self.cleaned_data["language"] not in ("", get_language())
