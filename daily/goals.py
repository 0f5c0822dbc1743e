"""A board's goals as one game has them so far."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from games.display import Board
from games.engine import Side

from .stars import Goal, goals_for


@dataclass(frozen=True, slots=True)
class ShownGoal:
    goal: Goal
    is_reached: bool
    is_new: bool
    """Whether the sowings that the page is about to show reach it."""

    @classmethod
    def all_on(cls, board: Board, best: int | None) -> list[Self]:
        now = board.position.store(Side.SOUTH)
        before = board.positions[-1 - board.unseen].store(Side.SOUTH)
        return [
            cls(
                goal, goal.is_reached_by(now), goal.is_reached_by(now) != goal.is_reached_by(before)
            )
            for goal in goals_for(best)
        ]

    @property
    def name(self) -> str:
        if self.goal.is_crown:
            return _("The crown")
        return [_("One star"), _("Two stars"), _("Three stars")][self.goal.stars - 1]

    @property
    def news(self) -> str:
        if self.goal.is_crown:
            return _("That is the crown!")
        cheers = [
            _("You have your first star!"),
            _("Two stars, and a sure win!"),
            _("Three stars!"),
        ]
        return cheers[self.goal.stars - 1]


def news_of(goals: list[ShownGoal]) -> str:
    return next((shown.news for shown in reversed(goals) if shown.is_new), "")
