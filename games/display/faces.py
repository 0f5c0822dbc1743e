"""The computers' pictures, which are symbols in `faces.svg`."""

from functools import cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString


@cache
def face(name: str) -> SafeString:
    """Draw a level's face. It is decoration: put the name beside it."""
    return format_html(
        '<svg class="face" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/faces.svg"),
        name,
    )
