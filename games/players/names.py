"""Names that people type: their own, or their opponent's."""

import unicodedata
from functools import cache
from typing import Any

import regex
from confusable_homoglyphs.confusables import confusables_data
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

NAME_LENGTH = 24
"""In characters as people see them: a flag is one, and so is a letter with its accents."""
_MOST_CODE_POINTS_IN_A_CHARACTER = 16
"""The longest emoji has ten. Many more are marks that are piled up to cover other text."""

_CHARACTER = regex.compile(r"\X")
_CONTROL = regex.compile(r"[\p{Control}\p{Surrogate}\p{Bidi_Control}\uFFF9-\uFFFB]")
"""These could turn the words around a name backwards."""
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_BLANKS = regex.compile(r"[\s\u115F\u1160\u2800\u3164\uFFA0]+")
"""Unicode counts the last five as letters or symbols, but they show nothing."""
_FLAG_OR_TAGS = regex.compile(
    r"(?P<flag>\N{WAVING BLACK FLAG}[\U000E0030-\U000E007A]{3,7}\N{CANCEL TAG})"
    r"|[\U000E0000-\U000E007F]"
)
"""Invisible tags spell the region of a flag such as Scotland's. Elsewhere they only hide text."""
_UNSEEN_IN_A_NAME = regex.compile(r"(?![\U000E0020-\U000E007F])\p{Default_Ignorable_Code_Point}")
"""All that is invisible but a flag's tags, which choose its picture."""
_MONGOLIAN_VOWEL_SEPARATOR = "\u180e"


def tidy(typed: str) -> str:
    """Drop what is hidden, but keep the joiners and selectors that a script or an emoji needs."""
    text = _CONTROL.sub("", _BLANKS.sub(" ", typed))
    text = _FLAG_OR_TAGS.sub(lambda found: found["flag"] or "", text)
    words = filter(None, map(_tidy_word, text.split()))
    return unicodedata.normalize("NFC", " ".join(words))


def _tidy_word(word: str) -> str:
    if _shows_nothing(word):
        return ""
    # A joiner or a selector is part of the character before it, and so stays with that.
    return "".join(
        character
        for character in _CHARACTER.findall(word)
        if character == _MONGOLIAN_VOWEL_SEPARATOR or not _shows_nothing(character)
    )


def _shows_nothing(text: str) -> bool:
    return not _INVISIBLE.sub("", text)


def look_alike(one: str, another: str) -> bool:
    """Whether two names differ only in case, in what is invisible, or in letters of one shape."""
    one = _plain(one)
    another = _plain(another)
    if one.casefold() == another.casefold():
        return True
    return len(one) == len(another) and all(map(_letters_look_alike, one, another))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKD", _UNSEEN_IN_A_NAME.sub("", name))


def _letters_look_alike(one: str, another: str) -> bool:
    # Not across the two: I is like l, and l is a small L, but Ian is not Lan.
    as_typed = _shapes_of(one) & _shapes_of(another)
    in_lower_case = _shapes_of(one.lower()) & _shapes_of(another.lower())
    return bool(as_typed or in_lower_case)


def _shapes_of(letter: str) -> set[str]:
    return {letter, *_confusables().get(letter, ())}


@cache
def _confusables() -> dict[str, list[str]]:
    """Unicode's table of look-alikes, without the marks that it puts around Arabic and Hebrew."""
    return {
        _INVISIBLE.sub("", letter): [_INVISIBLE.sub("", twin["c"]) for twin in twins]
        for letter, twins in confusables_data.items()
    }


class NameField(forms.CharField):
    """It has no `maxlength`, by which a browser would cut a flag in half."""

    def __init__(
        self, *, required: bool = False, longest: int = NAME_LENGTH, **options: Any
    ) -> None:
        super().__init__(required=required, **options)
        self.longest = longest
        self.widget.attrs["dir"] = "auto"

    def to_python(self, value: Any) -> str:
        return tidy(str(value or ""))

    def validate(self, value: str) -> None:
        super().validate(value)
        characters = _CHARACTER.findall(value)
        if len(characters) > self.longest:
            words = ngettext(
                "A name has at most %(limit_value)s character.",
                "A name has at most %(limit_value)s characters.",
                self.longest,
            )
            raise forms.ValidationError(words, "max_length", {"limit_value": self.longest})
        if any(len(character) > _MOST_CODE_POINTS_IN_A_CHARACTER for character in characters):
            raise forms.ValidationError(_("That name has too many marks on one letter."), "marks")


class NicknameField(NameField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Your nickname"),
            help_text=_("Optional. Anyone with the link to this game, or to its review, sees it."),
            widget=forms.TextInput({"autocomplete": "nickname"}),
        )
