"""A review at one of its moves, as `templates/analysis/_review.html` shows it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from django.http import QueryDict

from games.display import Board, Note
from games.display.steps import Steps
from games.engine import Sowing
from games.engine.turns import Line

from . import graph
from .review import Review
from .summary import Summary
from .verdicts import Verdict, outlook


class Row(NamedTuple):
    at: int
    address: str
    name: str
    pit: int
    is_graded: bool
    """The moves of a side that is not under review are only listed."""
    verdict: Verdict | None


@dataclass(frozen=True)
class ReviewScreen:
    review: Review
    summary: Summary | None
    """None until every move has been checked."""
    steps: Steps
    lists_all: bool
    address: str
    """It names no move until the visitor has, so a page that waits goes on to the key move."""
    asks_to_watch: bool

    @classmethod
    def asked(cls, review: Review, query: QueryDict) -> Self:
        summary = None if review.missing else Summary(review)
        total = len(review.whole.sowings)
        usual = total if summary is None or summary.key_move is None else summary.key_move
        lists_all = "all" in query
        base = f"{review.address}&all=1" if lists_all else review.address
        steps = Steps.asked(query, total, base, usual)
        address = steps.here if query.get("at") else base
        return cls(review, summary, steps, lists_all, address, "watch" in query)

    @property
    def verdict(self) -> Verdict | None:
        return self.review.verdicts.get(self.steps.at)

    @property
    def sowing(self) -> Sowing | None:
        at = self.steps.at
        return self.review.whole.sowings[at] if at < self.steps.total else None

    @property
    def is_key(self) -> bool:
        return bool(self.summary and self.summary.key_move == self.steps.at)

    @property
    def praise(self) -> str:
        moment = self.summary and self.summary.best_moment
        return moment.words if moment and self.is_key else ""

    @cached_property
    def watched(self) -> Line:
        """The line that is being played to show why this move was costly, if one is."""
        if not (self.asks_to_watch and self.verdict and self.verdict.cost):
            return ()
        return self.review.guard.open_part(self.verdict.line_that_shows_why)

    @cached_property
    def board(self) -> Board:
        at = self.steps.at
        if self.watched:
            sowings = [*self.review.whole.sowings[:at], *self.watched]
            return self.review.board_at(at, sowings=sowings, unseen=len(self.watched))
        if self.praise and self.sowing:
            notes = {self.sowing.pit: Note("", "", lights=True)}
        else:
            notes = self.verdict.notes if self.verdict else {}
        return self.review.board_at(at, unseen=self.steps.unseen, notes=notes, about=self.sowing)

    @property
    def sowed(self) -> str:
        return self.board.voice.sowed(self.sowing) if self.sowing else ""

    @property
    def why(self) -> str:
        return self.verdict.why(self.board.voice) if self.verdict else ""

    @property
    def end_of_watched(self) -> str:
        """Say how the game ends after the line that was played."""
        if not (verdict := self.verdict):
            return ""
        if self.watched[0].pit == verdict.sowing.pit:
            return outlook(verdict.value, verdict.exact, verdict.sowing.side, self.board.voice)
        best = verdict.analysis
        return outlook(best.value, best.exact, verdict.sowing.side, self.board.voice)

    @property
    def puzzle(self) -> str:
        at = self.steps.at
        return self.review.link("try_again", at) if at in self.review.puzzles else ""

    @property
    def first_puzzle(self) -> str:
        mistakes = self.review.mistakes
        return self.review.link("try_again", mistakes[0]) if mistakes else ""

    @property
    def columns(self) -> list[graph.Column]:
        return graph.columns(self.review, self.steps)

    @property
    def rows(self) -> list[Row]:
        if self.lists_all:
            return [self._row(at) for at in range(self.steps.total)]
        return [self._row(at) for at in self.summary.notable_moves] if self.summary else []

    @property
    def other_list(self) -> str:
        here = f"{self.review.address}&at={self.steps.at}"
        return here if self.lists_all else f"{here}&all=1"

    def _row(self, at: int) -> Row:
        review = self.review
        sowing = review.whole.sowings[at]
        name = review.whole.plate(sowing.side)
        is_graded = sowing.side in review.sides
        return Row(at, self.steps.to(at), name, sowing.pit, is_graded, review.verdicts.get(at))
