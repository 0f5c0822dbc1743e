from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ai.reach import REACH
from games.display import RULE_NAMES, RULE_SUMMARIES
from games.engine import Rules
from games.ladder import RUNGS
from games.responses import HtmxRequest
from games.visitors import read_player

from .lessons import LESSONS


@require_safe
def how_to_play(request: HtmxRequest) -> HttpResponse:
    read_player(request)
    asked, pit = request.GET.get("lesson"), request.GET.get("pit", "")
    attempts = {
        lesson.name: lesson.attempt(pit if lesson.name == asked else "") for lesson in LESSONS
    }
    if request.htmx and asked in attempts:
        attempt = attempts[asked]
        return render(request, "pages/_lesson.html", {"attempt": attempt, "board": attempt.board})
    house_rules = [
        (rules, RULE_NAMES[rules], attempts[rules]) for rules in Rules if rules in attempts
    ]
    context = {"lessons": attempts, "house_rules": house_rules, "asked": asked}
    return render(request, "pages/how_to_play.html", context)


@require_safe
def faq(request: HttpRequest) -> HttpResponse:
    read_player(request)
    context = {"keep_days": settings.KEEP_DAYS, "zone": settings.TIME_ZONE, "rungs": RUNGS}
    context["rule_sets"] = [(RULE_NAMES[rules], RULE_SUMMARIES[rules]) for rules in Rules]
    context["reaches"] = [(RULE_NAMES[rules], reach) for rules, reach in REACH.items()]
    return render(request, "pages/faq.html", context)
