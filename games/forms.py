from django import forms
from django.utils.translation import gettext_lazy as _

from .engine import PITS
from .models import Player
from .names import NameField, NicknameField


class TurnForm(forms.Form):
    """What a board sends: the state that it shows, and a pit or another action."""

    game = forms.CharField(required=False, max_length=32)
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    seen = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    """How many sowings the board has shown."""
    action = forms.CharField(required=False, max_length=20)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))


class _GameChoices(forms.ModelForm):  # type: ignore[type-arg]
    """What the next game will be, which both New game and Settings ask."""

    south_name = NameField(
        label=_("Your name"), widget=forms.TextInput({"placeholder": _("South")})
    )
    north_name = NameField(
        label=_("Their name"), widget=forms.TextInput({"placeholder": _("North")})
    )

    class Meta:
        model = Player
        fields = ["opponent", "level", "south_name", "north_name", "seeds", "first"]
        labels = {
            "opponent": _("Play against"),
            "level": _("Level"),
            "seeds": _("Seeds in each pit"),
            "first": _("Who starts"),
        }
        widgets = dict.fromkeys(["opponent", "level", "seeds", "first"], forms.RadioSelect)

    @property
    def changes_the_game(self) -> bool:
        return not set(_GameChoices.Meta.fields).isdisjoint(self.changed_data)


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
        """A game by link has its own address, so the opponent at `/` stays as it was."""
        chosen = self.cleaned_data["opponent"]
        return str(self.instance.opponent if chosen == self.BY_LINK else chosen)

    @property
    def is_by_link(self) -> bool:
        return bool(self["opponent"].value() == self.BY_LINK)


class SettingsForm(_GameChoices):
    class Meta(_GameChoices.Meta):
        fields = [
            *_GameChoices.Meta.fields,
            "side_by_side",
            "speed",
            "theme",
            "sound",
            "vibration",
            "one_tap",
        ]
        labels = _GameChoices.Meta.labels | {
            "side_by_side": _("Sit side by side"),
            "speed": _("Animation"),
            "theme": _("Theme"),
            "sound": _("Sound"),
            "vibration": _("Vibration"),
            "one_tap": _("One-tap moves"),
        }
        help_texts = {
            "side_by_side": _("When off, the far player’s words are turned to face them."),
            "sound": _("A soft click for each seed."),
            "vibration": _("A short buzz for a capture or a free turn, on phones that can."),
            "one_tap": _("When off, a first tap shows where the seeds go and a second sows."),
        }
        widgets = _GameChoices.Meta.widgets | dict.fromkeys(["speed", "theme"], forms.RadioSelect)
