"""Names that people type: their own, or their opponent's."""

import unicodedata
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

NAME_LENGTH = 24
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian, the Indic scripts and emoji need them."""
_BLANKS = dict.fromkeys([0x115F, 0x1160, 0x2800, 0x3164, 0xFFA0], " ")
"""Unicode counts these as letters or symbols, but they show nothing."""


class NameField(forms.CharField):
    default_error_messages = {
        "max_length": ngettext_lazy(
            "A name has at most %(limit_value)s character.",
            "A name has at most %(limit_value)s characters.",
            "limit_value",
        )
    }

    def __init__(
        self, *, required: bool = False, max_length: int = NAME_LENGTH, **options: Any
    ) -> None:
        super().__init__(required=required, max_length=max_length, **options)
        self.widget.attrs["dir"] = "auto"

    def to_python(self, value: Any) -> str:
        """Drop control characters, which could turn the words around a name backwards."""
        text = " ".join(unicodedata.normalize("NFC", str(value or "")).translate(_BLANKS).split())
        hidden = ("Cc", "Cf", "Cs")
        kept = "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in hidden)
        return kept.strip(" " + _JOINERS)


class NicknameField(NameField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Your nickname"),
            help_text=_("Optional. Anyone with the link to this game, or to its review, sees it."),
            widget=forms.TextInput({"autocomplete": "nickname"}),
        )
