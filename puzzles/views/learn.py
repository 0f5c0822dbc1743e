from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.display import Board
from games.engine import Position, Side
from games.ladder import RUNGS
from games.responses import HtmxRequest, page_or_partial
from puzzles.forms import PitsForm
from puzzles.lessons import FIRST_LESSON, TIPS, Step, Try
from puzzles.lessons.guides import guides_for
from puzzles.screen import SEATING


@require_safe
def lesson(request: HtmxRequest, number: int = 1) -> HttpResponse:
    """The step after the last is the first game."""
    last = len(FIRST_LESSON) + 1
    if not 1 <= number <= last:
        raise Http404(_("The lesson’s steps go from 1 to %(last)s.") % {"last": last})
    steps = [reverse("puzzles:learn", args=[place]) for place in range(1, last + 1)]
    context = _place(steps, number) | {"title": _("Learn to play")}
    if number < last:
        return _step(request, FIRST_LESSON[number - 1], context, is_guided=True)
    gentlest = RUNGS[0]
    board = Board(
        Position.start(),
        voice=SEATING.voice,
        plates={Side.NORTH: gentlest.name},
        face=gentlest.level,
        paused=True,
    )
    context |= {"board": board, "rung": gentlest, "partial": "puzzles/_first_game.html"}
    return page_or_partial(request, "puzzles/step.html", context["partial"], context)


@require_safe
def tips(request: HttpRequest) -> HttpResponse:
    return render(request, "puzzles/tips.html", {"tips": TIPS})


@require_safe
def exercise(request: HtmxRequest, tip: int, number: int) -> HttpResponse:
    if not (1 <= tip <= len(TIPS) and 1 <= number <= len(exercises := TIPS[tip - 1].exercises)):
        raise Http404(_("There is no such exercise. There are five tips, with three each."))
    steps = [reverse("puzzles:exercise", args=[tip, n]) for n in range(1, len(exercises) + 1)]
    context = _place(steps, number) | {"title": TIPS[tip - 1].title, "is_exercise": True}
    if tip < len(TIPS) and not context["next"]:
        context["next"] = reverse("puzzles:exercise", args=[tip + 1, 1])
    return _step(request, exercises[number - 1], context, is_guided=False)


def _place(steps: list[str], number: int) -> dict[str, Any]:
    back, here, following = ["", *steps, ""][number - 1 : number + 2]
    return {"steps": steps, "number": number, "back": back, "here": here, "next": following}


def _step(
    request: HtmxRequest, step: Step, context: dict[str, Any], *, is_guided: bool
) -> HttpResponse:
    (form := PitsForm(request.GET)).is_valid()
    played, pit = form.cleaned_data.get("played", ""), form.cleaned_data.get("pit")
    before, attempt = Try.of(step, played, None), Try.of(step, played, pit)
    is_guided = (is_guided or attempt.wrong is not None) and not attempt.is_done
    board = Board(
        step.start,
        attempt.sowings,
        SEATING.voice,
        plates=SEATING.plates,
        hands=() if attempt.is_done else {Side.SOUTH},
        unseen=len(attempt.sowings) - len(before.sowings),
        paused=attempt.is_done,
        guides=guides_for(attempt) if is_guided else {},
    )
    context |= {"attempt": attempt, "step": step, "board": board, "is_guided": is_guided}
    if shown := attempt.played_out:
        # The board that comes back is the one before the wrong pit, which is only animated.
        context["played_out"] = replace(board, sowings=shown, unseen=len(shown)).plays
    context["partial"] = "puzzles/_step.html"
    return page_or_partial(request, "puzzles/step.html", context["partial"], context)
