"""What boards send."""

from django import forms

from games.engine import PITS


class BoardForm(forms.Form):
    """From a stored game: the state that it shows, and a pit or another action."""

    game = forms.CharField(required=False, max_length=32)
    version = forms.IntegerField(min_value=0, max_value=2**31 - 1)
    seen = forms.IntegerField(required=False, min_value=0, max_value=2**31 - 1)
    """How many sowings the board has shown."""
    opening = forms.CharField(required=False, max_length=80)
    """Names a game that is not stored yet, and so has no key."""
    action = forms.CharField(required=False, max_length=20)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))


class PitsForm(forms.Form):
    """From a puzzle or a lesson: one's own pits so far, and the next."""

    played = forms.RegexField("^[1-6]*$", required=False, max_length=40, strip=True)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))
