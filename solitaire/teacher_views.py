"""The pages that prepare a lesson: the link for a class, and the sheets to print."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from . import limits, wording
from .forms import PlayForm
from .scene import Scene
from .visit import Visit, gives_laws_away, hides_laws
from .worksheet import questions_for


@require_safe
@gives_laws_away
def teachers(request: HttpRequest) -> HttpResponse:
    # The link is for pupils, so their limits hold.
    form = PlayForm(request.GET.dict(), hides_laws=True)
    visit = Visit.of(request)
    context: dict[str, Any] = {"form": form, "visit": visit, "limits": limits}
    if not form.is_valid():
        return render(request, "solitaire/teachers.html", context, status=400)
    # The game may end before the move that was asked for.
    visit = replace(visit, move=Scene.at(visit.setup, visit.move).move)
    context["visit"] = visit
    context["set_up_words"] = wording.description(visit.setup)
    context["class_link"] = request.build_absolute_uri(visit.class_link)
    return render(request, "solitaire/teachers.html", context)


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    """A worksheet always begins at the start of its game."""
    form = PlayForm({name: text for name, text in request.GET.dict().items() if name != "move"})
    context: dict[str, Any] = {"form": form, "visit": Visit.of(request)}
    if not form.is_valid():
        return render(request, "solitaire/worksheet.html", context, status=400)
    only = "questions" if hides_laws(request) else request.GET.get("only")
    context["only"] = only if only in ("questions", "answers") else ""
    context["questions"] = questions_for(form.setup)
    context["set_up_words"] = wording.description(form.setup)
    context["class_link"] = request.build_absolute_uri(Visit(form.setup).class_link)
    return render(request, "solitaire/worksheet.html", context)
