from collections.abc import Sequence
from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import trigger_client_event

from analysis import graph, library, trend
from analysis.forms import pits_of
from analysis.review import Review
from analysis.seating import Seating
from analysis.summary import Summary
from analysis.verdicts import Verdict, outlook, pit_notes
from games import searches
from games.ai import LADDER
from games.ai.levels.perfect import MOST_SEEDS_PROVEN
from games.display.steps import Steps
from games.engine import Side, replay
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
    total = len(found.whole.sowings)
    steps = Steps.asked(request.GET, total, found.address, usual=total)
    trend.record(found)
    proving = _prove_every_pit(request, found, steps.at)
    verdict = found.verdicts.get(steps.at)
    notes = pit_notes(verdict.analysis) if verdict else {}
    sowing = found.whole.sowings[steps.at] if steps.at < steps.total else None
    voice = found.whole.voice
    turning = found.turning_point
    context: dict[str, Any] = {
        "review": found,
        "proving": proving,
        "steps": steps,
        "address": steps.here,
        "board": found.board_at(steps.at, unseen=steps.unseen, notes=notes, about=sowing),
        "sowed": voice.sowed(sowing) if sowing else "",
        "verdict": verdict,
        "overview": sowing is None,
        "guarded": found.hidden.get(steps.at) or next(iter(found.hidden.values()), None),
        "columns": graph.columns(found, steps),
        "rows": [
            (steps.to(at), found.whole.plate(s.side), s.pit, found.verdicts.get(at))
            for at, s in enumerate(found.whole.sowings)
        ],
        "turning_point": None if turning is None else found.verdicts[turning],
        "turning_link": steps.to(turning or 0),
        "first_puzzle": found.link("try_again", found.mistakes[0]) if found.mistakes else "",
        "summary": None if found.missing else Summary(found),
        "other_seat": f"{request.path}?side={found.whole.near.other}&at={steps.at}",
        "share_link": request.build_absolute_uri(found.address),
    }
    if verdict:
        context |= _explanation(found, verdict, steps.at)
    return page_or_partial(request, "analysis/review.html", "analysis/_review.html", context)


def _prove_every_pit(request: Request, found: Review, at: int) -> str:
    """A review proves only what was best and what was sown. The other pits follow when shown.

    Return the address at which to ask for them, if they are still to come.
    """
    position = found.whole.positions[at]
    if at == len(found.whole.sowings) or position not in found.analyses:
        return ""
    if found.analyses[position].is_complete:
        return ""
    every_pit = library.look_up(request, position, guard=found.guard)
    return progress_address(position, every_pit.analysis) if every_pit.is_pending else ""


def _explanation(found: Review, verdict: Verdict, at: int) -> dict[str, str]:
    voice = found.whole.voice
    side = verdict.sowing.side
    before = verdict.analysis
    if not verdict.cost:
        return {"why": outlook(before.value, before.exact, side, voice)}
    better = _("Pit %(pit)s was better.") if before.exact else _("Pit %(pit)s looks better.")
    seating = Seating(found.whole.near, is_yours=voice.you is found.whole.near)
    position = verdict.sowing.before

    def line(pits: Sequence[int]) -> str:
        ahead = found.guard.open_part(replay(position, pits))
        return address_of(position, ahead=pits_of(ahead), seating=seating)

    played = [verdict.sowing.pit, *(verdict.after.line if verdict.after else ())]
    pit = verdict.reason.pit if verdict.reason else before.line[0]
    better_pits = before.line if pit == before.line[0] else [pit]
    is_deep = verdict.reason and verdict.reason.is_along_the_line
    return {
        "why": verdict.reason.words(voice, side)
        if verdict.reason
        else better % {"pit": before.line[0]},
        "better_line": line(better_pits),
        "what_follows": line(played) if is_deep else "",
        "puzzle": found.link("try_again", at) if at in found.puzzles else "",
    }


@require_POST
def work(request: Request, key: str) -> HttpResponse:
    """Have the next few positions searched. The page asks until there are none."""
    found = _review(request, key)
    if missing := found.missing:
        is_big = sum(found.game.start.counts) > MOST_SEEDS_PROVEN
        urgency = searches.Urgency.LONG if is_big else searches.Urgency.REVIEW
        found.analyses |= library.work_out(
            request, missing, is_begun=found.is_begun, urgency=urgency
        )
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
    puzzles = found.puzzles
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
