"""A tournament's own page, which is also the keeper's desk, and those that lead from it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.errors import RefusedError
from games.players import limits
from games.requests import Request
from games.responses import read_or_post
from groups import codes
from groups.models import Member, Tournament
from groups.tournaments import entrants, keeping
from groups.tournaments.forms import MoveForm, OutForm, ResultForm, StartForm
from groups.tournaments.results import Results

from .access import about, keeper_of, member_of, tournament_of
from .refreshing import with_fresh_part


@require_POST
def new(request: Request, key: str) -> HttpResponse:
    group = keeper_of(request, key).group
    limits.NEW_GAMES.spend(limits.address_of(request))
    return redirect(keeping.open_for(group))


@read_or_post
def desk(request: Request, key: str, number: int) -> HttpResponse:
    if request.method == "POST":
        return _step(request, keeper_of(request, key), number)
    you = member_of(request, key)
    context = _context(request, you, number) | {"form": StartForm()}
    page, part = "groups/tournament.html", "groups/_tournament.html"
    return with_fresh_part(request, page, part, context, 2 if context["is_keeper"] else 10)


def _context(request: Request, you: Member, number: int) -> dict[str, Any]:
    tournament = tournament_of(you, number)
    return {
        "tournament": tournament,
        "results": Results(tournament),
        "entrant": entrants.of(tournament, you),
        "most_rounds": keeping.MOST_ROUNDS,
        **about(request, you),
    }


def _step(request: Request, you: Member, number: int) -> HttpResponse:
    tournament = tournament_of(you, number)
    sent = request.POST
    shown_round = tournament.round if sent.get("round") == str(tournament.round) else -1
    steps: dict[str | None, Callable[[], None]] = {
        "start": partial(_start, tournament, sent),
        "next": partial(keeping.next_round, tournament, after=shown_round),
        "end_round": partial(keeping.end_round, tournament, shown_round),
        "pause": partial(keeping.set_paused, tournament, is_paused=True),
        "resume": partial(keeping.set_paused, tournament, is_paused=False),
        "finish": partial(keeping.finish, tournament),
        "code": partial(codes.renew, you.group),
    }
    if (action := sent.get("action")) not in steps:
        raise BadRequest
    try:
        steps[action]()
    except RefusedError as error:
        messages.error(request, str(error), extra_tags="bad")
        return redirect(tournament)
    if action == "finish" and not tournament.round:
        return redirect(you.group)
    own = entrants.seat_of(tournament, entrants.of(tournament, you)).pairing
    is_paired = action in ("start", "next") and own and not own.winner
    return redirect("groups:seat", you.group.key) if is_paired else redirect(tournament)


def _start(tournament: Tournament, sent: QueryDict) -> None:
    if not (form := StartForm(sent)).is_valid():
        raise RefusedError(str(next(iter(form.errors.values()))[0]))
    keeping.start(tournament, **form.cleaned_data)


@read_or_post
def corrections(request: Request, key: str, number: int) -> HttpResponse:
    """These forms are on a page that never changes under the keeper's hands."""
    you = keeper_of(request, key)
    tournament = tournament_of(you, number)
    action = request.POST.get("action")

    def sent_if(*actions: str) -> QueryDict | None:
        return request.POST if action in actions else None

    result = ResultForm(tournament, sent_if("result"))
    move = MoveForm(tournament, sent_if("move"))
    out = OutForm(tournament, sent_if("out", "in"))
    if result.is_valid():
        keeping.set_result(tournament, *result.cleaned_data["result"])
    elif move.is_valid():
        keeping.move_place(tournament, move.cleaned_data["entrant"], move.cleaned_data["device"].pk)
    elif out.is_valid():
        entrants.set_out(out.cleaned_data["entrant"], is_out=action == "out")
    else:
        context = _context(request, you, number) | {"result": result, "move": move, "out": out}
        status = 422 if result.errors or move.errors or out.errors else 200
        return render(request, "groups/corrections.html", context, status=status)
    messages.success(request, _("Saved."))
    return redirect(tournament)


@require_safe
def projector(request: Request, key: str, number: int) -> HttpResponse:
    context = _context(request, member_of(request, key), number)
    if not context["tournament"].round:
        context["names"] = context["results"].present
    part = "groups/_projected.html" if context["tournament"].round else "groups/_welcome.html"
    return with_fresh_part(request, "groups/projector.html", part, context, seconds=2)


@require_safe
def download(request: Request, key: str, number: int) -> HttpResponse:
    tournament = tournament_of(member_of(request, key), number)
    disposition = f'attachment; filename="tournament-{number}.csv"'
    response = HttpResponse(
        "\ufeff",  # By this mark a spreadsheet knows UTF-8.
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
    Results(tournament).write_csv(response)
    return response
