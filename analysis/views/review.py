from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from analysis import library, trend
from analysis.forms import pits_of
from analysis.place import Place
from analysis.review import Review
from analysis.review_screen import ReviewScreen
from analysis.seating import Seating
from analysis.verdicts import Verdict, outlook
from games import searches
from games.ai import LADDER
from games.ai.levels.perfect import MOST_SEEDS_PROVEN
from games.engine import Side
from games.models import Game
from games.playing.fair_play import NoHelpError
from games.requests import Request
from games.responses import page_or_partial

from .board import address_of, progress_address


def _review(request: Request, key: str) -> Review:
    game = Game.objects.filter(key=key).first()
    if game is None:
        raise Http404(_("There is no game at this address. Its player may have deleted it."))
    if not game.is_finished:
        raise Http404(_("This game is not over yet. Its review opens when it is."))
    side = request.GET.get("side", "").strip().lower()
    if side and side not in list(Side):
        raise BadRequest
    found = Review.of(game, request.player, Side(side) if side else None)
    found.guard.refuse_copy(game.history)
    return found


@require_safe
def review(request: Request, key: str) -> HttpResponse:
    found = _review(request, key)
    if not found.game.allows.grades:
        # Its score is against the fixed opponent, so grades against a perfect one would mislead.
        return redirect(reverse("daily:review", args=[key], query=request.GET))
    trend.record(found)
    screen = ReviewScreen.asked(found, request.GET)
    at = screen.steps.at
    context = {
        "review": found,
        "screen": screen,
        "summary": screen.summary,
        "steps": screen.steps,
        "verdict": screen.verdict,
        "board": screen.board,
        "address": screen.address,
        "guarded": found.hidden.get(at) or next(iter(found.hidden.values()), None),
        "in_analysis": _in_analysis(found, at),
        "other_seat": f"{request.path}?side={found.whole.near.other}&at={at}",
        "share_link": request.build_absolute_uri(found.address),
    }
    return page_or_partial(request, "analysis/review.html", "analysis/_review.html", context)


def _in_analysis(found: Review, at: int) -> str:
    whole = found.whole
    seating = Seating(whole.near, is_yours=whole.voice.you is whole.near)
    place = Place(pits_of(whole.sowings[:at]), pits_of(whole.sowings[at:]))
    return address_of(whole.start, place, seating)


def _prove_every_pit(request: Request, found: Review, at: int) -> str:
    """A review proves only what was best and what was sown. Another pit follows when it is tried.

    Return the address at which to ask for them, if they are still to come.
    """
    position = found.whole.positions[at]
    if at == len(found.whole.sowings) or position not in found.analyses:
        return ""
    if found.analyses[position].is_complete:
        return ""
    every_pit = library.look_up(request, position, guard=found.guard)
    return progress_address(position, every_pit.analysis) if every_pit.is_pending else ""


@require_POST
def work(request: Request, key: str) -> HttpResponse:
    """Have the game searched. The page asks until no position is missing."""
    found = _review(request, key)
    if found.missing:
        is_big = sum(found.game.start.counts) > MOST_SEEDS_PROVEN
        urgency = searches.Urgency.LONG if is_big else searches.Urgency.REVIEW
        searches.want(library.ProveGame(found.game.pk), urgency, searches.asker_of(request))
    if not request.htmx:
        return redirect(found.address)
    response = render(request, "analysis/_progress.html", {"review": found, "is_asking": True})
    has_news = request.POST.get("done") != str(found.done)
    # Drawing a review is dear, so in a crowd only its progress bar moves until the end.
    if not found.missing or (has_news and not searches.is_crowded()):
        trigger_client_event(response, "table:refresh")
    return response


@require_safe
def try_again(request: Request, key: str, at: int) -> HttpResponse:
    found = _review(request, key)
    if at in found.hidden:
        raise NoHelpError(found.hidden[at])
    if at not in found.puzzles:
        raise Http404(_("That move is not one to try again. The review lists those that are."))
    verdict = found.verdicts[at]
    # The other side's turning point stands alone, as it is none of the viewer's mistakes.
    puzzles = found.mistakes if at in found.mistakes else [at]
    side = verdict.sowing.side
    position = verdict.sowing.before
    later = [other for other in puzzles if other > at]
    here = found.link("try_again", at)
    context: dict[str, Any] = {
        "review": found,
        "verdict": verdict,
        "address": here,
        "afresh": here,
        "form_address": reverse("analysis:try_again", args=[key, at]),
        "number": puzzles.index(at) + 1,
        "puzzles": len(puzzles),
        "next_puzzle": found.link("try_again", later[0]) if later else "",
        "answer": f"{found.address}&at={at}",
        "board": found.board_at(at, hands={side}, about=verdict.sowing),
        "sowed": found.whole.voice.sowed(verdict.sowing),
        "level": found.game.computer if found.game.computer in LADDER else request.player.level,
    }
    if (pit := request.GET.get("pit", "")) in map(str, position.legal_pits()):
        sowing = position.sow(int(pit))
        tried = Verdict(sowing, verdict.analysis, library.known([sowing.after]).get(sowing.after))
        sowings = [*found.whole.sowings[:at], tried.sowing]
        context |= {"tried": tried, "board": found.board_at(at, sowings=sowings, unseen=1)}
        if not tried.exact:
            context["proving"] = _prove_every_pit(request, found, at)
            context["address"] = f"{here}&pit={pit}"
        context["outlook"] = outlook(tried.value, tried.exact, side, found.whole.voice)
    elif pit:
        context["notice"] = _("That pit cannot be sown here. Pick one that has seeds.")
    return page_or_partial(request, "analysis/try_again.html", "analysis/_try_again.html", context)
