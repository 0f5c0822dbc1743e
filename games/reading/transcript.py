"""Reading a written game: its pits, and whatever else it says about them.

Nothing here knows a rule. `checks` compares what is said with the game as it is played.
"""

import re
from dataclasses import dataclass, field

from games.engine.board import Side
from games.engine.errors import NotationError, gettext_noop
from games.engine.text import SEPARATORS, SIDES, shown, tidy, words_in

NICKNAME = r"\u2068[^\u2069]*\u2069"
"""A page puts a nickname between isolate marks, which are copied with it."""

_LADDER = ("sleepy", "easy", "eager", "hasty", "careful", "normal", "crafty", "sharp", "perfect")
_COMPUTERS = ("the computer", "computer", "clockwork", *_LADDER)
_OUR_NAMES = (
    *SIDES,
    *_COMPUTERS,
    "you",
    "your friend",
    "friend",
    "the other side",
    "them",
    "best play",
    r"best(?=\s+[0-9])",
)
_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"""
    (?P<gap>[{SEPARATORS}-]+|\A\s*(?:moves|sowings)\b:?|then(?=\s+[0-9]))
    | \(took\s+(?P<took>[0-9]+)\)
    | (?P<open>[(\[{{]) | (?P<close>[)\]}}])
    | (?P<number>[0-9]+)[.:]
    | (?P<pits>[0-9]+)
    | (?P<name>{NICKNAME}|(?:{"|".join(_OUR_NAMES)})(?!{_LETTER})):?
    | (?P<word>{_LETTER}+(?:[ ]{_LETTER}+)*)(?::|(?=\s))
    | (?P<other>{_LETTER}+|.)
    """,
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)
_NUMBER = re.compile(r"[0-9]+[.:)]")
_LONGEST_FIRST_LINE = 7
"""A number and two turns. A longer line is a wrapped game that happens to begin with pit 1."""
_LETTER_PITS = str.maketrans("abcdefABCDEF", "123456123456")


@dataclass
class Transcript:
    """A game as it was written. A key, or an item of a list of places, counts sowings from 0."""

    pits: list[int] = field(default_factory=list)
    names: dict[int, str] = field(default_factory=dict)
    """Who is said to sow, from there to the next name."""
    letters: str = ""
    """The pits, if they were written as letters, whose case may tell the sides apart."""
    took: dict[int, int] = field(default_factory=dict)
    parts: list[int] = field(default_factory=list)
    """Where each numbered or bracketed part begins."""
    doubtful: list[int] = field(default_factory=list)
    """Where a separate 11, 12 or 13 begins, which some programs mean as one of North's pits."""

    @property
    def first(self) -> Side:
        """Who begins, if no position says. The computer always sits North."""
        name = self.names.get(0, "").lower()
        return Side.NORTH if name in _COMPUTERS else SIDES.get(name, Side.SOUTH)

    @property
    def has_both_cases(self) -> bool:
        return self.letters not in (self.letters.lower(), self.letters.upper())

    def doubt(self, place: int) -> NotationError:
        message = gettext_noop(
            "Is “%(text)s” one pit or two? Each side’s pits go from 1 to 6, from its own left. "
            "If it is two moves, put a space between them."
        )
        text = f"{self.pits[place]}{self.pits[place + 1]}"
        return NotationError(message, "one_pit_or_two", {"text": text})


def read_transcript(text: str) -> Transcript:
    """Read `3621`, `CFba`, `1. 36 2. 21`, `3, then 6` or `South 3, 6 North 2, 1`."""
    text = tidy(text).strip()
    if re.fullmatch("[1-6]*", text):
        return Transcript(list(map(int, text)))
    text = _without_last_stop(text)
    letters = "".join(words_in(_NUMBER.sub(" ", text).replace("-", " ")))
    if re.fullmatch("[a-fA-F]+", letters):
        spaced = re.sub("[a-fA-F]", r" \g<0> ", text)
        return _Reader(spaced.translate(_LETTER_PITS), Transcript(letters=letters)).read()
    _refuse_numbered_lines(text)
    return _Reader(text, Transcript()).read()


def _without_last_stop(text: str) -> str:
    """Drop the end of a sentence or a remark, unless it could end the number of a turn."""
    is_numbered = _NUMBER.search(re.sub(r"\(.*?\)", "", text[:-1]))
    ends_sentence = text.endswith(".") or (text.endswith(")") and "(" not in text)
    return text[:-1] if ends_sentence and not is_numbered else text


def _refuse_numbered_lines(text: str) -> None:
    lines = [words for line in text.splitlines() if (words := line.replace(",", " ").split())]
    counts_up = all(len(words) > 1 and words[0] == str(n) for n, words in enumerate(lines, 1))
    if len(lines) > 1 and counts_up and len(lines[0]) <= _LONGEST_FIRST_LINE:
        message = gettext_noop(
            "Are those lines numbered? If so, put a full stop after each line’s number. "
            "If every number is a pit, write them on one line."
        )
        raise NotationError(message, "numbered_lines")


class _Reader:
    def __init__(self, text: str, game: Transcript) -> None:
        self.text = text
        self.game = game
        self.depth = 0
        self.depths: set[int] = set()
        self.runs: dict[int, str] = {}
        """Each unbroken run of pits, by its place."""
        self.numbers: dict[int, int] = {}
        self.brackets: set[int] = set()
        self.strangers: dict[int, str] = {}
        """Words that can only be names, though no page of ours writes them so."""

    @property
    def place(self) -> int:
        return len(self.game.pits)

    def read(self) -> Transcript:
        for token in _TOKEN.finditer(self.text):
            self._take(token)
        self._check_names()
        self._check_numbers()
        if len(self.depths) > 1:
            raise _side_line()
        game = self.game
        game.parts = list(self.numbers) or sorted(self.brackets - {self.place})
        if not self.numbers and len(game.parts) < 2:
            game.parts = []
        if len(self.runs) > 1:
            game.doubtful = [place for place, run in self.runs.items() if run in ("11", "12", "13")]
        return game

    def _take(self, token: re.Match[str]) -> None:
        kind = token.lastgroup or ""
        text = token[kind]
        if kind == "pits" and not self.depth and self.text.startswith(")", token.end()):
            kind = "number"
        match kind:
            case "pits":
                self._add_pits(text)
            case "number":
                if self.place in self.numbers:
                    raise _bad_number(text)
                self.numbers[self.place] = int(text)
            case "name" | "word":
                if self.place in self.game.names:
                    raise self._not_a_pit(self.game.names[self.place])
                self.game.names[self.place] = text
                if kind == "word":
                    self.strangers[self.place] = text
            case "took" if self.place and self.place - 1 not in self.game.took:
                self.game.took[self.place - 1] = int(text)
            case "open":
                self.depth += 1
                self.brackets.add(self.place)
            case "close":
                self.depth = max(self.depth - 1, 0)
            case "took" | "other":
                raise _side_line() if self.depth and self.depths == {0} else self._not_a_pit(text)

    def _add_pits(self, run: str) -> None:
        self.runs[self.place] = run
        self.depths.add(self.depth)
        for mark in run:
            if mark not in "123456" or run == "10":
                raise self._not_a_pit(run if run == "10" else mark)
            self.game.pits.append(int(mark))

    def _check_names(self) -> None:
        names = self.game.names
        # In “Seeds 4 Moves 36” the words are no players. A player recurs, or faces a known one.
        is_a_list = len(set(names.values())) == 2 and (len(names) > 2 or len(self.strangers) < 2)
        if self.strangers and not (is_a_list and 0 in names):
            place, word = next(iter(self.strangers.items()))
            raise self._not_a_pit(word, place)
        if self.place in names:
            raise self._not_a_pit(names[self.place])

    def _check_numbers(self) -> None:
        for due, (place, number) in enumerate(self.numbers.items(), 1):
            if number != due or place == self.place or (due == 1 and place):
                raise _bad_number(str(number))
        if len(self.numbers) == 1 and re.search("[0-9][.:][0-9]", self.text):
            raise _bad_number("1")

    def _not_a_pit(self, text: str, place: int | None = None) -> NotationError:
        message = gettext_noop("Move %(place)s is “%(text)s”, but pits go from 1 to 6.")
        number = 1 + (self.place if place is None else place)
        return NotationError(message, "not_a_pit", {"place": number, "text": shown(text)})


def _side_line() -> NotationError:
    message = gettext_noop(
        "Side lines and remarks in brackets are not read. Leave them out, or take away the "
        "brackets if those pits were sown."
    )
    return NotationError(message, "side_line")


def _bad_number(number: str) -> NotationError:
    message = gettext_noop(
        "Is “%(text)s” a pit, or the number of a turn? Number the turns from 1, as in "
        "“1. 36 2. 21”, or give the pits alone, as in “3621”."
    )
    return NotationError(message, "turn_number", {"text": shown(number)})
