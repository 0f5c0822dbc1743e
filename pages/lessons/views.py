from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.choosing.ladder import RUNGS
from games.display import Board, Role, Voice
from games.engine import Position, Side
from games.requests import Request
from games.responses import page_or_partial

from .board import lesson_context
from .first import FIRST_LESSON
from .oware import OWARE_LESSON
from .step import Step
from .tips import TIPS


@require_safe
def lesson(request: Request, number: int = 1) -> HttpResponse:
    return _lesson(request, FIRST_LESSON, "lessons:learn", _("Learn to play"), number)


@require_safe
def oware(request: Request, number: int = 1) -> HttpResponse:
    return _lesson(request, OWARE_LESSON, "lessons:oware", _("Learn Oware"), number)


def _lesson(
    request: Request, taught: list[Step], route: str, title: str, number: int
) -> HttpResponse:
    """The step after the last is the first game."""
    last = len(taught) + 1
    if not 1 <= number <= last:
        raise Http404(_("The lesson’s steps go from 1 to %(last)s.") % {"last": last})
    steps = [reverse(route, args=[place]) for place in range(1, last + 1)]
    context = _place(steps, number) | {"title": title}
    if number < last:
        step = taught[number - 1]
        context |= lesson_context(step, request.GET, guides_first=True, guides_after_a_miss=True)
        return _show(request, "pages/lessons/_step.html", context)
    gentlest = RUNGS[0]
    board = Board(
        Position.start(rules=taught[0].start.rules),
        voice=Voice.against(Role.OTHER_SIDE),
        plates={Side.NORTH: gentlest.name},
        face=gentlest.level,
        paused=True,
    )
    context |= {"board": board, "rung": gentlest}
    return _show(request, "pages/lessons/_first_game.html", context)


@require_safe
def tips(request: Request) -> HttpResponse:
    return render(request, "pages/lessons/tips.html", {"tips": TIPS})


@require_safe
def exercise(request: Request, tip: int, number: int) -> HttpResponse:
    if not (1 <= tip <= len(TIPS) and 1 <= number <= len(exercises := TIPS[tip - 1].exercises)):
        raise Http404(_("There is no such exercise. There are five tips, with three each."))
    steps = [reverse("lessons:exercise", args=[tip, n]) for n in range(1, len(exercises) + 1)]
    context = _place(steps, number) | {"title": TIPS[tip - 1].title, "is_exercise": True}
    if tip < len(TIPS) and not context["next"]:
        context["next"] = reverse("lessons:exercise", args=[tip + 1, 1])
    context |= lesson_context(exercises[number - 1], request.GET, guides_after_a_miss=True)
    return _show(request, "pages/lessons/_step.html", context)


def _place(steps: list[str], number: int) -> dict[str, Any]:
    back, here, following = ["", *steps, ""][number - 1 : number + 2]
    return {"steps": steps, "number": number, "back": back, "here": here, "next": following}


def _show(request: Request, partial: str, context: dict[str, Any]) -> HttpResponse:
    context |= {"partial": partial}
    return page_or_partial(request, "pages/lessons/step.html", partial, context)
