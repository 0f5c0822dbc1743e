"""The engine's refusals, in the visitor's language."""

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext

from games.engine import KalahError
from games.engine.text import MAX_TEXT_LENGTH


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
    return gettext(error.message) % params
