"""The engine's refusals, in the visitor's language."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, gettext_noop

from games.engine import KalahError
from games.engine.text import MAX_TEXT_LENGTH

# Programs may rely on these errors' `str()`, which says "sowing". Players say "move".
_IN_PLAYERS_WORDS = {
    "unplayable": gettext_noop("Move %(place)s cannot be played. %(cause)s"),
    "not_a_pit": gettext_noop("Move %(place)s is “%(text)s”, but pits go from 1 to 6."),
}


def words_for(error: KalahError) -> str:
    """Translate an error. One without a code was raised by the site, in the right words already."""
    if not error.code:
        return str(error)
    params = {
        name: words_for(value) if isinstance(value, KalahError) else value
        for name, value in error.params.items()
    }
    if error.code == "too_long":  # The engine has grouped its digits in the English way.
        params["most"] = intcomma(MAX_TEXT_LENGTH)
    return gettext(_IN_PLAYERS_WORDS.get(error.code, error.message)) % params
