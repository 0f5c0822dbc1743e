"""The engine's refusals, in the visitor's language."""

from django.utils.translation import gettext

from games.engine import KalahError


def words_for(error: KalahError) -> str:
    """Translate an error. One without a code was raised by the site, in the right words already."""
    if not error.code:
        return str(error)
    params = {
        name: words_for(value) if isinstance(value, KalahError) else value
        for name, value in error.params.items()
    }
    return gettext(error.message) % params
