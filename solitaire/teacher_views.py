"""The pages that prepare a lesson: the link for a class, and the sheets to print."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from . import wording
from .forms import PlayForm
from .visit import Visit, gives_laws_away, hides_laws
from .worksheet import questions_for


def _chosen(request: HttpRequest) -> dict[str, Any]:
    """The set-up that was asked for. A class always begins at the start, so `move` is not read."""
    form = PlayForm({name: text for name, text in request.GET.dict().items() if name != "move"})
    if not form.is_valid():
        return {"form": form, "visit": Visit(None, hides_laws(request))}
    return {
        "form": form,
        "visit": Visit(form.setup, hides_laws(request)),
        "set_up_words": wording.description(form.setup),
        "class_link": request.build_absolute_uri(Visit(form.setup, hides_laws=True).play_url),
    }


@require_safe
@gives_laws_away
def teachers(request: HttpRequest) -> HttpResponse:
    context = _chosen(request)
    status = 400 if context["form"].errors else 200
    return render(request, "solitaire/teachers.html", context, status=status)


@require_safe
def worksheet(request: HttpRequest) -> HttpResponse:
    context = _chosen(request)
    if context["form"].errors:
        return render(request, "solitaire/worksheet.html", context, status=400)
    only = "questions" if hides_laws(request) else request.GET.get("only")
    context["only"] = only if only in ("questions", "answers") else ""
    context["questions"] = questions_for(context["form"].setup)
    return render(request, "solitaire/worksheet.html", context)
