from contextlib import suppress
from urllib.parse import urlencode

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from analysis import library
from analysis.advice import Advice, advise
from analysis.forms import PlayOutForm, StudyForm, pits_of
from analysis.place import Place
from analysis.seating import Seating
from analysis.verdicts import outlook, pit_notes
from games.ai import Analysis
from games.choosing.ladder import nearest_level, rungs_for
from games.display import RULE_NAMES, Board
from games.display.turn_words import turn_in_words
from games.engine import MAX_SEEDS, Position, Side
from games.errors import StaleError
from games.models import Kind
from games.playing import current
from games.playing.fair_play import Guard
from games.requests import Request
from games.responses import page_or_partial

API_PATIENCE_SECONDS = 3


def query_for(position: Position) -> dict[str, str]:
    named = {} if position.rules.is_default else {"rules": position.rules.value}
    return named | {"position": str(position)}


def address_of(start: Position, place: Place, seating: Seating) -> str:
    line = {"left": place.left, "ahead": place.ahead, "game": place.pits}
    parts = {**seating.query, **query_for(start), **line}
    query = {name: value for name, value in parts.items() if value}
    return f"{reverse('analysis:board')}?{urlencode(query, safe=',')}"


@require_safe
def board(request: Request) -> HttpResponse:
    form = StudyForm(request.GET)
    if not form.is_valid():
        if request.htmx:
            return HttpResponse(form.problem, "text/plain; charset=utf-8", 400)
        return _set_up(request, form, status=400)
    place = form.place
    pits = place.pits
    seating = Seating.asked(request.GET)
    address = address_of(form.start, place, seating)

    def link(to: str) -> str:
        return address_of(form.start, place.after(to), seating)

    if not request.htmx and {"text", "turn", "pit"} & set(request.GET):
        return redirect(address)

    guard = Guard.of(request.player)
    found = library.look_up(request, position := form.reached, form.sowings, guard=guard)
    analysis = found.analysis
    advice = advise(request, position, found)
    shown = Board(
        form.start,
        form.sowings,
        seating.voice,
        near=seating.near,
        plates=seating.plates,
        hands=set(Side),
        unseen=int(bool(form.cleaned_data["pit"])),
        notes=pit_notes(analysis),
    )
    best_line = [*advice.turn, *guard.open_part(advice.line[len(advice.turn) :])]
    best = pits_of(best_line)
    line = [
        (sowing, shown.plate(sowing.side), link(pits + best[:length]))
        for length, sowing in enumerate(best_line, 1)
    ]
    in_editor = position if seating.near is Side.SOUTH else position.swapped()
    context = {
        "board": shown,
        "address": address,
        "seating": seating,
        "best_turn": turn_in_words(advice.turn, shown.voice) if best else "",
        "advice": advice,
        "names": [(side.value, shown.plate(side)) for side in Side],
        "place": place,
        "fork": link(place.fork.pits) if place.left else "",
        "share_link": request.build_absolute_uri(address),
        "analysis": analysis,
        "proving": progress_address(position, analysis, advice) if advice.is_pending else "",
        "outlook": outlook(analysis.value, analysis.exact, position.to_move, shown.voice),
        "line": line,
        "first": link("") if pits else "",
        "back": link(pits[:-1]) if pits else "",
        "next": f"{address}&pit={place.ahead[0]}" if place.ahead else "",
        "last": link(place.whole),
        "best": f"{address}&pit={best[0]}" if best else "",
        "levels": [(rung.level, rung.name) for rung in rungs_for(position.rules)],
        "own_level": nearest_level(request.player.level, position.rules),
        "set_up": reverse("analysis:set_up", query=query_for(in_editor)),
        "rules": position.rules,
    }
    return page_or_partial(request, "analysis/board.html", "analysis/_board.html", context)


def progress_address(position: Position, shown: Analysis, advice: Advice | None = None) -> str:
    return reverse("analysis:progress", query=query_for(position) | _on_show(shown, advice))


def _on_show(analysis: Analysis, advice: Advice | None) -> dict[str, str]:
    """Sum up what a page shows, so that it is drawn again only when that has changed."""
    shown = {"exact": str(int(analysis.exact))}
    if advice:
        shown["advised"] = pits_of(advice.turn)
        shown["proven"] = str(int(advice.is_proven))
    return shown


@require_safe
def progress(request: Request) -> HttpResponse:
    """Keep a proof wanted, and have the board drawn again when there is more than it shows."""
    if not (form := StudyForm(request.GET)).is_valid():
        return HttpResponse(form.problem, "text/plain; charset=utf-8", 400)
    found = library.look_up(request, form.reached, form.sowings)
    advice = advise(request, form.reached, found) if "advised" in request.GET else None
    is_pending = advice.is_pending if advice else found.is_pending
    latest = _on_show(found.analysis, advice)
    if is_pending and all(request.GET.get(name) == value for name, value in latest.items()):
        return HttpResponse(status=204)
    return trigger_client_event(HttpResponse(status=204), "table:refresh")


@require_safe
def set_up(request: Request) -> HttpResponse:
    form = StudyForm(request.GET)
    return _set_up(request, form, status=200 if form.is_valid() else 400)


def _set_up(request: Request, form: StudyForm, status: int) -> HttpResponse:
    """Show the editor, with whatever was typed still in it."""
    position = Position.start() if form.errors else form.reached
    typed = request.GET
    pasted = typed.get("text") or f"{typed.get('position', '')} {typed.get('game', '')}".strip()
    rules = _rules_to_offer(request, position)
    is_asked_for = list(typed) == ["rules"]
    context = {
        "holes": [
            (hole, side is Side.SOUTH, pit, typed.get(f"h{hole}", position.counts[hole]))
            for side in Side
            for pit, hole in [*enumerate(side.row, 1), (None, side.store)]
        ],
        "turn": typed.get("turn", position.to_move),
        "text": pasted if form.errors else "",
        # Settings never say how text is read. Only what was chosen beside it is kept.
        "seeds": typed.get("seeds"),
        "pasted_rules": rules if (form.errors and pasted) or is_asked_for else "",
        "rule_names": RULE_NAMES.items(),
        "rules": rules,
        "most_seeds": MAX_SEEDS,
        "problem": form.problem,
        "in_editor": "turn" in typed,
        "up_to_the_end": _up_to_the_end(form),
    }
    return render(request, "analysis/set_up.html", context, status=status)


def _up_to_the_end(form: StudyForm) -> str:
    """Return the address of a pasted game without what it has after its end, if it has any."""
    if not (error := form.goes_on):
        return ""
    return address_of(error.start, Place(pits_of(error.sowings)), Seating())


def _rules_to_offer(request: Request, position: Position) -> str:
    """Those in the address, or for a bare address those that the visitor plays by."""
    if not request.GET:
        return request.player.rules
    typed = request.GET.get("rules", "")
    return typed if typed in RULE_NAMES else position.rules


@require_POST
def play_out(request: Request) -> HttpResponse:
    form = PlayOutForm(request.POST)
    if not form.is_valid():
        problems = (f"{field.label}: {field.errors[0]}" for field in form if field.errors)
        title = _("That cannot be played")
        context = {"status": 400, "title": title, "message": " ".join(problems)}
        return render(request, "error.html", context, status=400)
    position, side, level = (form.cleaned_data[name] for name in ("position", "side", "level"))
    level = nearest_level(level, position.rules)
    # Against the computer, a person always sits South.
    start = position if side is Side.SOUTH else position.swapped()
    Guard.of(request.player).refuse_position(start)
    game = current.game_of(request.player)
    # If the form comes twice, that game is there already.
    if (game.kind, game.start, game.sowings, game.computer) != (Kind.POSITION, start, "", level):
        with suppress(StaleError):
            current.make_current(request, current.against_computer(start, level, Kind.POSITION))
    return redirect("games:play")


# It changes nothing, and the CSRF check would blame cookies for a POST before it came here.
@csrf_exempt
def api(request: Request) -> HttpResponse:
    if request.method not in ("GET", "HEAD"):
        error = _("Ask with GET, and put the position or the game in the query.")
        return JsonResponse({"error": error}, status=405, headers={"Allow": "GET, HEAD"})
    form = StudyForm(request.GET)
    if not form.is_valid():
        return JsonResponse({"error": form.problem}, status=400)
    if not any(form.cleaned_data[name] for name in ("position", "game", "text")):
        return JsonResponse({"error": "Give a position, or a game, in the query."}, status=400)
    # A program has no first try to come, so it is refused only a game that its cookie has begun.
    guard = Guard.of(request.player).begun_only()
    found = library.look_up(
        request, form.reached, form.sowings, guard=guard, patience=API_PATIENCE_SECONDS
    )
    pending = {"pending": True} if found.is_pending else {}
    return JsonResponse({**query_for(form.reached), **found.analysis.to_json(), **pending})
