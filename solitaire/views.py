from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.middleware import HtmxDetails

from . import experiments, limits, pictures, wording
from .experiments import EXCEPTION, MISMATCH, Experiment
from .forms import OPENING_BOARD, DiscoverForm, PictureForm, PlayForm, RangeForm, link, query_of
from .mathematics import Setup, first_mirror
from .scene import Scene
from .visit import Visit, gives_laws_away, hides_laws

_ROWS_SHOWN = 100
_CELLS_SHOWN = 300


class HtmxHttpRequest(HttpRequest):
    htmx: HtmxDetails


def _csv(name: str, columns: Sequence[str], rows: Iterable[tuple[object, ...]]) -> HttpResponse:
    """Cells are numbers and our own plain words, so none needs quoting."""
    line = ",".join(["%s"] * len(columns)) + "\r\n"
    text = "".join(map(line.__mod__, chain([tuple(columns)], rows)))
    disposition = {"Content-Disposition": f'attachment; filename="solitaire-{name}.csv"'}
    return HttpResponse(text, "text/csv; charset=utf-8", headers=disposition)


@require_safe
def play(request: HtmxHttpRequest) -> HttpResponse:
    form = PlayForm(request.GET.dict(), hides_laws=hides_laws(request))
    move = (form.cleaned_data.get("move") or 0) if form.is_valid() else 0
    scene = Scene.at(getattr(form, "setup", OPENING_BOARD), move)
    if "csv" in request.GET and not (form.errors or scene.from_formula):
        first = scene.head - scene.move - 1
        moves = ((n, first + n, lift, first + n + lift) for n, lift in enumerate(scene.lifted, 1))
        return _csv("moves", ["Move", "Hole", "Lifted", "Finished in"], moves)
    if not form.errors:
        form = form.without_jump()
    visit = Visit(scene.setup, scene.move, hides_laws(request))
    query = query_of(scene.setup) | visit.hiding
    has_formula = not (scene.setup.row or visit.hides_laws)
    can_go_on = scene.move < (limits.FORMULA_MOVES if has_formula else limits.SIMULATED_MOVES)
    context = {
        "form": form,
        "scene": scene,
        "visit": visit,
        "question": wording.opening_question(scene.setup),
        "set_up_words": wording.description(scene.setup),
        "query": query,
        "address": link(request.path, **query, move=scene.move),
        "first": link(request.path, **query) if scene.move else "",
        "back": link(request.path, **query, move=scene.move - 1) if scene.move else "",
        "next_move": scene.move + 1 if can_go_on and not scene.ending else None,
        "limits": limits,
        "is_partial": bool(request.htmx),
    }
    template = "solitaire/_play.html" if request.htmx else "solitaire/play.html"
    return render(request, template, context, status=400 if form.errors else 200)


@require_safe
def discover(request: HtmxHttpRequest) -> HttpResponse:
    form = DiscoverForm(request.GET.dict())
    form.is_valid()
    given = form.cleaned_data
    move = given.get("move") or 0
    guess = given.get("guess")
    if "move" in form.errors or move == form.MOST_MOVES:
        guess = None
    # A guess is about the move to come, which is then made.
    scene = Scene.at(Setup(), move if guess is None else move + 1)
    scene.is_covered = scene.move < form.MOST_MOVES
    # The mirror's answer sends the visitor to the lists, so it stays while they sow.
    is_asked = given.get("filled") and given.get("mirror") is not None
    query = {"filled": given["filled"], "mirror": given["mirror"]} if is_asked else {}
    visit = Visit.to_discover(request)
    query |= visit.discover_query
    finishes = {hole + lifted for hole, lifted in enumerate(scene.lifted, 1)}
    context: dict[str, Any] = {
        "form": form,
        "scene": scene,
        "visit": visit,
        "guess": guess,
        "query": query,
        "address": link(request.path, move=scene.move, **query),
        "next_move": scene.move + 1 if scene.move < form.MOST_MOVES else None,
        "numbers": [
            (n, "lifted" if n in scene.lifted else "finished" if n in finishes else "")
            for n in range(1, max([20, *finishes]) + 1)
        ],
        "finishes": sorted(finishes),
        "first": link(request.path, move=0, **query) if scene.move else "",
        "is_partial": bool(request.htmx),
    }
    if is_asked:
        context["mirror"] = {"guess": given["mirror"], "n": given["filled"]}
        context["mirror"]["move"] = first_mirror(given["filled"])
        watching = Visit(Setup(filled=given["filled"]), hides_laws=visit.hides_laws)
        context["mirror"]["url"] = watching.links["play"]
    template = "solitaire/_discover.html" if request.htmx else "solitaire/discover.html"
    return render(request, template, context, status=400 if form.errors else 200)


def _test(request: HttpRequest, experiment: Experiment) -> HttpResponse | dict[str, Any]:
    """Run an experiment over the range asked for. Return its CSV, or what its page shows."""
    form = RangeForm(request.GET.dict(), experiment.most, experiment.most_in_all, experiment.usual)
    context: dict[str, Any] = {"form": form, "experiment": experiment}
    if not form.is_valid():
        return context
    rows = experiment.run(form.span)
    verdicts = list(map(experiment.verdict, rows))
    if "csv" in request.GET:
        judged = ((*row, verdict) for row, verdict in zip(rows, verdicts, strict=True))
        return _csv(experiment.name, [*experiment.columns, "Agree"], judged)
    # Mismatches come first, so that none can hide in the part of a long table that is left out.
    mismatches = [place for place, verdict in enumerate(verdicts) if verdict == MISMATCH]
    others = [place for place, verdict in enumerate(verdicts[:_ROWS_SHOWN]) if verdict != MISMATCH]
    return context | {
        "rows": rows,
        "shown": [(rows[place], verdicts[place]) for place in (mismatches + others)[:_ROWS_SHOWN]],
        "mismatches": len(mismatches),
        "tested": len(rows) - verdicts.count(EXCEPTION),
        "download": link(request.path, first=form.span[0], last=form.span[-1], csv=1),
    }


def _page(request: HttpRequest, name: str, context: dict[str, Any]) -> HttpResponse:
    faulty = any(context[form].errors for form in ("form", "picture_form") if form in context)
    context["visit"] = Visit.of(request)
    return render(request, f"solitaire/{name}.html", context, status=400 if faulty else 200)


@require_safe
@gives_laws_away
def knott(request: HttpRequest) -> HttpResponse:
    if isinstance(found := _test(request, experiments.KNOTT), HttpResponse):
        return found
    if "rows" in found:
        found["ratios"] = pictures.ratios([row[:2] for row in found["rows"]])
    return _page(request, "knott", found)


@require_safe
@gives_laws_away
def schroeder(request: HttpRequest) -> HttpResponse:
    if isinstance(found := _test(request, experiments.SCHROEDER), HttpResponse):
        return found
    form = found["picture_form"] = PictureForm({"picture": request.GET.get("picture") or "12"})
    if form.is_valid():
        found["carpet"] = pictures.carpet(form.cleaned_data["picture"] or 12)
    return _page(request, "schroeder", found)


@require_safe
@gives_laws_away
def endings(request: HttpRequest) -> HttpResponse:
    if isinstance(found := _test(request, experiments.ENDINGS), HttpResponse):
        return found
    return _page(request, "endings", found | {"cells": found.get("rows", [])[:_CELLS_SHOWN]})


@require_safe
@gives_laws_away
def about(request: HttpRequest) -> HttpResponse:
    return _page(request, "about", {"limits": limits})
