import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from games.engine import Side
from games.models import Player

NICKNAME_LENGTH = 24
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the Indic scripts and emoji need them."""


class NicknameField(forms.CharField):
    def __init__(self) -> None:
        too_long = ngettext_lazy(
            "A nickname has at most %(limit_value)s character.",
            "A nickname has at most %(limit_value)s characters.",
            "limit_value",
        )
        super().__init__(
            label=_("Your nickname"),
            help_text=_("Optional. Anyone with the link to this game, or to its review, sees it."),
            required=False,
            max_length=NICKNAME_LENGTH,
            error_messages={"max_length": too_long},
            widget=forms.TextInput({"autocomplete": "nickname", "dir": "auto"}),
        )

    def to_python(self, value: Any) -> str:
        """Drop control characters, which could turn the words around a name backwards."""
        text = " ".join(unicodedata.normalize("NFC", str(value or "")).split())
        hidden = ("Cc", "Cf", "Cs")
        kept = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in hidden)
        return kept.strip(" " + _JOINERS)


class JoinForm(forms.Form):
    nickname = NicknameField()


class InviteForm(JoinForm):
    seeds = forms.TypedChoiceField(
        label=_("Seeds in each pit"), choices=Player.SEEDS, coerce=int, widget=forms.RadioSelect
    )
    first = forms.TypedChoiceField(
        label=_("Who starts"),
        choices=[(Side.SOUTH.value, _("You")), (Side.NORTH.value, _("Your friend"))],
        coerce=Side,
        widget=forms.RadioSelect,
    )
