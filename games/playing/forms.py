"""What boards send."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import QueryDict

from games.engine import PITS

_BOARD_FIELDS = {
    "game": forms.CharField(required=False, max_length=32),
    "version": forms.IntegerField(min_value=0, max_value=2**31 - 1),
    # How many sowings the board has shown.
    "seen": forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1),
    # Names a game that is not stored yet, and so has no key.
    "opening": forms.CharField(required=False, max_length=80),
    "action": forms.CharField(required=False, max_length=20),
    "pit": forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS)),
}


def read_board_form(sent: QueryDict) -> dict[str, Any]:
    """Return what is valid of a stored game's form: its state, and a pit or another action.

    Nothing draws these fields or their errors, and building a `Form` would be a tenth of a sowing.
    """
    valid = {}
    for name, field in _BOARD_FIELDS.items():
        with suppress(forms.ValidationError):
            valid[name] = field.clean(sent.get(name))
    return valid


class PitsForm(forms.Form):
    """From a puzzle or a lesson: one's own pits so far, and the next."""

    played = forms.RegexField("^[1-6]*$", required=False, max_length=40, strip=True)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))
