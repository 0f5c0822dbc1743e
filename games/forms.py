from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django import forms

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

    @classmethod
    def valid_part(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """Return what `cleaned_data` would be. Binding a form would copy every field first."""
        valid = {}
        for name, field in cls.base_fields.items():
            with suppress(forms.ValidationError):
                valid[name] = field.clean(data.get(name))
        return valid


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
            "opponent": "Play against",
            "seeds": "Seeds in each pit",
            "first": "Who moves first",
            "side_by_side": "Sit side by side",
            "speed": "Animation",
            "one_tap": "One-tap sowing",
        }
        help_texts = {
            "side_by_side": "When off, the far player’s words are turned to face them.",
            "sound": "A soft click for each seed.",
            "one_tap": "When off, a first tap shows where the seeds go and a second sows.",
        }
        widgets = dict.fromkeys(
            ["opponent", "level", "seeds", "first", "speed", "theme"], forms.RadioSelect
        )
