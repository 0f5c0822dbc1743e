from django import forms
from django.http import Http404, QueryDict
from django.utils.translation import gettext as _

from games.playing.forms import PitsForm

from .progress import Track
from .rounds import Round
from .themes import Theme


def track_asked(query: QueryDict) -> Track:
    words = query.get("theme", "").lower().replace("_", " ").split()
    if words and "-".join(words) not in Theme.values:
        raise Http404(_("The puzzles have no theme of that name. Their Themes button lists all."))
    theme = Theme("-".join(words)) if words else None
    return Track(theme, "missed" in query, Round.asked(query))


class SolvingForm(PitsForm):
    retry = forms.BooleanField(required=False)
    """Whether a wrong pit came before, since the puzzle was opened."""
    nudge = forms.BooleanField(required=False)
    answer = forms.BooleanField(required=False)
