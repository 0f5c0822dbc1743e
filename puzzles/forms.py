from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext as _

from games.engine import PITS
from games.responses import AFTER_A_LINK

from .progress import Track
from .themes import Theme


def track_asked(query: QueryDict) -> Track:
    words = query.get("theme", "").strip(AFTER_A_LINK).lower().replace("_", " ").split()
    if words and "-".join(words) not in Theme.values:
        raise Http404(_("The puzzles have no theme of that name. Their Themes button lists all."))
    return Track(Theme("-".join(words)) if words else None, is_missed="missed" in query)


class PitsForm(forms.Form):
    """What the board of a puzzle or a lesson sends: one's own pits so far, and the next."""

    played = forms.RegexField("^[1-6]*$", required=False, max_length=40, strip=True)
    pit = forms.IntegerField(required=False, min_value=min(PITS), max_value=max(PITS))


class SolvingForm(PitsForm):
    retry = forms.BooleanField(required=False)
    """Whether a wrong pit came before, since the puzzle was opened."""
    answer = forms.BooleanField(required=False)
