from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ai.solver.reach import REACH
from games.choosing.ladder import RUNGS
from games.display import RULE_NAMES, RULE_SUMMARIES
from games.engine import Position, Rules
from games.engine.turns import possible_turns
from games.requests import Request

from .lessons.board import lesson_context
from .lessons.rules import RULE_STEPS

_HOUSE_RULES = (Rules.EMPTY_CAPTURE, Rules.NO_CAPTURE, Rules.AVALANCHE)
_STEPS = ("board", "stores", "last-seed", "sungka", "bao", "mangala")


@require_safe
def help_page(request: Request) -> HttpResponse:
    return render(request, "pages/help.html")


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    return _with_boards(request, "pages/how_to_play.html", {"house_rules": house_rules()})


def house_rules() -> list[tuple[Rules, object]]:
    return [(rules, RULE_NAMES[rules]) for rules in _HOUSE_RULES]


@require_safe
def oware(request: Request) -> HttpResponse:
    return _with_boards(request, "pages/oware.html", {})


@require_safe
def avalanche(request: Request) -> HttpResponse:
    return _with_boards(request, "pages/avalanche.html", {})


def _with_boards(request: Request, template: str, context: dict[str, object]) -> HttpResponse:
    """A board comes on request, as seven at once would make the page long, and slow to open."""
    if (name := request.GET.get("lesson")) in RULE_STEPS:
        lesson = lesson_context(RULE_STEPS[name], request.GET)
        lesson["board"].id = f"board-{name}"
        context |= lesson | {"asked": name}
        if request.htmx:
            return render(request, "pages/lessons/_rule.html", context)
    return render(request, template, context)


@require_safe
def which_mancala(request: Request) -> HttpResponse:
    """Each answer is a link to the next question, or to the rules that it leads to."""
    step = request.GET.get("step", "").strip().lower()
    context: dict[str, object] = {"step": step if step in _STEPS else "board"}
    if step in RULE_NAMES:
        rules = Rules(step)
        context = {"rules": rules, "name": RULE_NAMES[rules], "summary": RULE_SUMMARIES[rules]}
    return render(request, "pages/which_mancala.html", context)


@require_safe
def teachers(request: Request) -> HttpResponse:
    first_turns = len(possible_turns(Position.start()) or ())
    context = {"first_turns": first_turns, "keep_days": settings.KEEP_DAYS}
    return render(request, "pages/teachers.html", context)


@require_safe
def faq(request: Request) -> HttpResponse:
    context = {"keep_days": settings.KEEP_DAYS, "zone": settings.DAILY_ZONE, "rungs": RUNGS}
    context["rule_sets"] = [
        (RULE_NAMES[rules], RULE_SUMMARIES[rules]) for rules in (Rules.KALAH, *_HOUSE_RULES)
    ]
    context["reaches"] = [(RULE_NAMES[rules], reach) for rules, reach in REACH.items()]
    return render(request, "pages/faq.html", context)
