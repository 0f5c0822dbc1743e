"""The faces that people pick for themselves. The computers' are in `games.display.computers`."""

from functools import cache

from django import forms
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.models import Player


@cache
def avatar(face: str) -> SafeString:
    """Draw a face, or a plain outline if there is none. It is decoration: put a name beside it."""
    return format_html(
        '<svg class="avatar" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/people.svg"),
        face or "nobody",
    )


class FaceField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Your face, as friends see it"),
            choices=Player.Face,
            required=False,
            widget=forms.RadioSelect,
        )
