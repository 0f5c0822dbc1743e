from django import forms
from django.utils.translation import gettext_lazy as _

from .engine import PITS
from .models import Player


class TurnForm(forms.Form):
    """What a board sends: the state that it shows, and a pit or another action."""

    game = forms.CharField(required=False, max_length=32)
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    seen = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    """How many sowings the board has shown."""
    action = forms.CharField(required=False, max_length=20)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))


class SettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Player
        fields = [
            "opponent",
            "level",
            "seeds",
            "first",
            "side_by_side",
            "speed",
            "theme",
            "sound",
            "one_tap",
        ]
        labels = {
            "opponent": _("Play against"),
            "level": _("Level"),
            "theme": _("Theme"),
            "sound": _("Sound"),
            "seeds": _("Seeds in each pit"),
            "first": _("Who moves first"),
            "side_by_side": _("Sit side by side"),
            "speed": _("Animation"),
            "one_tap": _("One-tap sowing"),
        }
        help_texts = {
            "side_by_side": _("When off, the far player’s words are turned to face them."),
            "sound": _("A soft click for each seed."),
            "one_tap": _("When off, a first tap shows where the seeds go and a second sows."),
        }
        widgets = dict.fromkeys(
            ["opponent", "level", "seeds", "first", "speed", "theme"], forms.RadioSelect
        )
