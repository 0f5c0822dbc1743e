from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ai.solver.reach import REACH
from games.choosing.ladder import RUNGS
from games.display import RULE_NAMES, RULE_SUMMARIES
from games.engine import Rules
from games.requests import Request

from .lessons.board import lesson_context
from .lessons.rules import RULE_STEPS


@require_safe
def help_page(request: Request) -> HttpResponse:
    return render(request, "pages/help.html")


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    """A board comes on request, as seven at once would make the page long, and slow to open."""
    context: dict[str, object] = {
        "house_rules": [(rules, RULE_NAMES[rules]) for rules in Rules if not rules.is_default]
    }
    if (name := request.GET.get("lesson")) in RULE_STEPS:
        lesson = lesson_context(RULE_STEPS[name], request.GET)
        lesson["board"].id = f"board-{name}"
        context |= lesson | {"asked": name}
        if request.htmx:
            return render(request, "pages/lessons/_rule.html", context)
    return render(request, "pages/how_to_play.html", context)


@require_safe
def faq(request: Request) -> HttpResponse:
    context = {"keep_days": settings.KEEP_DAYS, "zone": settings.DAILY_ZONE, "rungs": RUNGS}
    context["rule_sets"] = [(RULE_NAMES[rules], RULE_SUMMARIES[rules]) for rules in Rules]
    context["reaches"] = [(RULE_NAMES[rules], reach) for rules, reach in REACH.items()]
    return render(request, "pages/faq.html", context)
