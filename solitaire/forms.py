import re
import unicodedata
from math import isqrt
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode

from django import forms
from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.formats import get_format
from django.utils.translation import gettext, gettext_lazy, ngettext

from . import limits
from .mathematics import Setup, SetupError, parse_row

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

OPENING_BOARD = Setup(holes=20)
"""The longest board that is drawn whole. Its eighth move lands."""
FIRST_BOARD = Setup(holes=10)
"""What a link means that has a move but no set-up."""


class TooBigError(ValueError):
    """A whole number, but beyond the limit."""


def parse_whole(text: str, least: int, most: int) -> int:
    """Read a whole number as people write it: 1,000 or 1 000 or 10^18 or 1e6.

    1.000 is a thousand only in a language whose fractions have a comma.
    """
    text = unicodedata.normalize("NFKC", re.sub("(?=[⁰¹²³⁴-⁹])(?<=[0-9])", "^", text)).strip()
    point = "" if get_format("DECIMAL_SEPARATOR") == "." else "."
    text = re.sub(rf"(?<=[0-9])[\s,_'’{point}](?=[0-9]{{3}}(?![0-9]))", "", text)
    limit = "10^18" if most == 10**18 else intcomma(most)
    too_big = TooBigError(gettext("The limit is %(limit)s.") % {"limit": limit})
    if re.fullmatch(r"[-−]\s*[0-9.]+", text):
        raise ValueError(gettext("That is negative. The smallest is %(least)s.") % {"least": least})
    found = re.fullmatch(r"\+?([0-9]+)(?:\s*(\^|\*\*|[eE])\s*([0-9]+))?", text)
    if not found:
        raise ValueError(gettext("That is not a whole number."))
    if len(found[1]) > 30 or len(found[3] or "") > 2:
        raise too_big
    base = int(found[1])
    power = int(found[3] or 1)
    number: int = base * 10**power if found[2] in ("e", "E") else base**power
    if number > most:
        raise too_big
    if number < least:
        raise ValueError(gettext("The smallest is %(least)s.") % {"least": least})
    return number


class Whole(forms.Field):
    def __init__(
        self, label: "StrOrPromise", least: int, most: int, *, required: bool = False
    ) -> None:
        # A phone's pad of digits has no ^, and nobody wants to type 10^18 in full.
        keyboard = "text" if most > 10**9 else "numeric"
        super().__init__(
            label=label,
            required=required,
            widget=forms.TextInput({"inputmode": keyboard, "autocomplete": "off"}),
            error_messages={"required": gettext_lazy("Type a number.")},
        )
        self.least = least
        self.most = most

    def to_python(self, value: Any) -> int | None:
        if not str(value or "").strip():
            return None
        try:
            return parse_whole(str(value), self.least, self.most)
        except ValueError as error:
            code = "too_big" if isinstance(error, TooBigError) else "invalid"
            raise forms.ValidationError(str(error), code) from None


class PlayForm(forms.Form):
    """A set-up and a move. A link needs only `holes`, `filled` or `row`, and `move`."""

    board = forms.ChoiceField(
        label=gettext_lazy("Board"),
        choices=[("finite", gettext_lazy("Finite")), ("endless", gettext_lazy("Endless"))],
        widget=forms.RadioSelect,
    )
    holes = Whole(gettext_lazy("Holes"), 1, limits.HOLES)
    fill = forms.ChoiceField(
        label=gettext_lazy("Holes filled"),
        choices=[
            ("all", gettext_lazy("All")),
            ("first", gettext_lazy("First n")),
            ("own", gettext_lazy("My own")),
        ],
        widget=forms.RadioSelect,
    )
    filled = Whole(gettext_lazy("How many, n"), 1, limits.FILLED)
    row = forms.CharField(
        label=gettext_lazy("Stones in each hole"), required=False, max_length=2000
    )
    move = Whole(gettext_lazy("Jump to move"), 0, limits.FORMULA_MOVES)

    SET_UP_FIELDS = frozenset({"board", "holes", "fill", "filled", "row"})

    setup: Setup

    def __init__(self, query: dict[str, str], *, hides_laws: bool = False) -> None:
        self.hides_laws = hides_laws
        if not query.keys() & self.SET_UP_FIELDS:
            board = FIRST_BOARD if "move" in query else OPENING_BOARD
            query = {"holes": str(board.holes), **query}
        fill = "own" if "row" in query else "first" if "filled" in query else "all"
        data = {"board": "finite" if "holes" in query else "endless", "fill": fill, **query}
        examples = {"holes": "13", "filled": "5", "row": "3, 0, 4, 1"}
        super().__init__(examples | data)
        # A field that the choices leave out is not read, so it cannot be at fault.
        wanted = {"holes": ("board", "finite"), "filled": ("fill", "first"), "row": ("fill", "own")}
        self._wanted = [name for name, (choice, value) in wanted.items() if data[choice] == value]

    def clean(self) -> None:
        for name in {"holes", "filled", "row"}.difference(self._wanted):
            self.errors.pop(name, None)
        for name in self._wanted:
            if name != "row" and name not in self.errors and self.cleaned_data[name] is None:
                self.add_error(name, gettext("Type a number."))
        if self.errors.keys() - {"move"}:
            return
        parts = {name: self.cleaned_data[name] for name in self._wanted}
        try:
            if "row" in parts:
                parts["row"] = parse_row(parts["row"])
            self.setup = Setup(**parts)
        except SetupError as error:
            numbers = {name: intcomma(number) for name, number in error.params.items()}
            self.add_error(error.field, gettext(error.message) % numbers)
            return
        move = self.cleaned_data.get("move") or 0
        too_far = move > limits.SIMULATED_MOVES or self.has_error("move", "too_big")
        if not too_far or self.setup.holes:
            return
        if self.hides_laws:
            message = ngettext(
                "The limit is %(limit)s move.",
                "The limit is %(limit)s moves.",
                limits.SIMULATED_MOVES,
            )
        elif self.setup.row:
            message = ngettext(
                "No law covers a row of your own, so the limit is %(limit)s move.",
                "No law covers a row of your own, so the limit is %(limit)s moves.",
                limits.SIMULATED_MOVES,
            )
        else:
            return
        self.errors.pop("move", None)
        self.add_error("move", message % {"limit": intcomma(limits.SIMULATED_MOVES)})

    def without_jump(self) -> "PlayForm":
        """A jump is made once. Left in its field, it would be made again on the next set-up."""
        return PlayForm({**self.data, "move": ""}, hides_laws=self.hides_laws)


def query_of(setup: Setup) -> dict[str, object]:
    row = ",".join(map(str, setup.row or ()))
    parts = {"holes": setup.holes, "filled": setup.filled, "row": row}
    return {name: part for name, part in parts.items() if part} or {"board": "endless"}


def link(path: str, **query: object) -> str:
    return f"{path}?{urlencode(query, safe=',')}" if query else path


class DiscoverForm(forms.Form):
    MOST_MOVES = 60
    MOST_FILLED = 300

    move = Whole(gettext_lazy("Move"), 0, MOST_MOVES)
    guess = Whole(gettext_lazy("How many stones will the next move lift?"), 0, 10**6)
    filled = Whole(gettext_lazy("Holes filled, n"), 2, MOST_FILLED)
    mirror = Whole(gettext_lazy("Moves it takes"), 0, 10**6)

    def __init__(self, query: dict[str, str]) -> None:
        super().__init__({"filled": "5", **query})
        self.fields["filled"].required = self.fields["mirror"].required = "mirror" in query


class RangeForm(forms.Form):
    """The stretch of n over which a law is tested."""

    def __init__(self, query: dict[str, str], most: int, most_in_all: int, last: int) -> None:
        super().__init__({"first": "1", "last": str(last), **query})
        self.most = most
        self.most_in_all = most_in_all
        self.fields["first"] = Whole(gettext("From"), 1, most, required=True)
        self.fields["last"] = Whole(gettext("To"), 1, most, required=True)

    def clean(self) -> None:
        first = self.cleaned_data.get("first")
        last = self.cleaned_data.get("last")
        if first is None:
            return
        if last is not None and last < first:
            self.add_error("last", gettext("The end of the range must not be before its start."))
        elif self.most_in_all:
            furthest = self._furthest_from(first)
            if self.has_error("last", "too_big") or (last or 0) > furthest:
                message = gettext(
                    "From %(first)s, the furthest you can go is %(furthest)s. "
                    "Each is a whole game, so together they may add up to %(limit)s."
                )
                numbers = {"first": first, "furthest": furthest, "limit": self.most_in_all}
                self.errors.pop("last", None)
                self.add_error("last", message % {name: intcomma(n) for name, n in numbers.items()})

    def _furthest_from(self, first: int) -> int:
        """The largest `last` for which first + ... + last is within the limit."""
        from_one = self.most_in_all + first * (first - 1) // 2
        return min((isqrt(8 * from_one + 1) - 1) // 2, self.most)

    @property
    def span(self) -> range:
        return range(self.cleaned_data["first"], self.cleaned_data["last"] + 1)


class PictureForm(forms.Form):
    MOST_FILLED = 40

    picture = Whole(gettext_lazy("Holes filled in the picture"), 2, MOST_FILLED)
