from datetime import date
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.display import Board, Role, Voice
from games.display.steps import Steps
from games.engine import Side, replay
from games.models import Game, Kind
from games.responses import HtmxRequest, page_or_partial, read_or_post
from games.turns import Action, Turn
from games.visitors import get_player

from . import best, boards, clock, tries
from .history import History
from .models import DailyBoard, FirstTry
from .standings import Standings


def _day(text: str | None) -> date:
    try:
        day = clock.today() if text is None else boards.parse_day(text)
    except boards.DayError as error:
        raise Http404(gettext(error.message) % error.params) from None
    if day > clock.today():
        raise Http404(gettext("That day has not come yet. Its board stays secret until then."))
    return day


def _board_and_try(request: HttpRequest, day: date) -> tuple[DailyBoard, FirstTry | None]:
    tried = tries.first_try(get_player(request), day)
    daily = tried.board if tried else DailyBoard.served_on(day)
    best.prove_soon(daily)
    return daily, tried


@read_or_post
def board(request: HtmxRequest, day: str | None = None) -> HttpResponse:
    daily, tried = _board_and_try(request, _day(day))

    def find_again() -> Game:
        player = get_player(request)
        return tries.game_on(daily, player, tries.first_try(player, daily.day))

    turn = Turn(
        request,
        tries.game_on(daily, get_player(request), tried),
        find_again,
        store=partial(tries.store, request, daily),
        actions={"new": Action(partial(tries.practise, request, daily), needs_latest_board=False)},
    )
    turn.take()
    player = get_player(request)
    if request.POST.get("counts") and turn.game.kind == Kind.PRACTICE and daily.is_over:
        turn.notice = gettext(
            "A new day has begun, so this board is practice now. Today’s is waiting for you."
        )
    context = {
        "board": Board.of_game(turn.game, player, unseen=turn.unseen),
        "address": daily.get_absolute_url(),
        "unfinished": partial(tries.left_unfinished, player, daily),
        **_outcome(request, daily, tried),
    }
    return turn.respond("daily/board.html", "daily/_board.html", context)


def _outcome(request: HttpRequest, daily: DailyBoard, tried: FirstTry | None) -> dict[str, object]:
    left = clock.seconds_to_next_board()
    return {
        "daily": daily,
        "tried": tried,
        "share_text": partial(_share_text, request, daily, tried) if tried else "",
        "seconds_left": left,
        "time_left": f"{left // 3600:02}:{left // 60 % 60:02}:{left % 60:02}",
    }


def _share_text(request: HttpRequest, daily: DailyBoard, tried: FirstTry) -> str:
    stored = gettext("Mancala Daily Board #%(number)s: I stored %(score)s.")
    sentences = [stored % {"number": daily.number, "score": tried.score}]
    if daily.best:
        sentences.append(gettext("The best possible is %(best)s.") % {"best": daily.best})
    link = request.build_absolute_uri(daily.get_absolute_url())
    return f"{' '.join(sentences)}\n{link}"


@require_safe
def outcome(request: HttpRequest, day: str) -> HttpResponse:
    context = _outcome(request, *_board_and_try(request, _day(day)))
    return render(request, "daily/_outcome.html", context)


@require_safe
def best_possible(request: HttpRequest, day: str) -> HttpResponse:
    daily, tried = _board_and_try(request, _day(day))
    score = tries.game_on(daily, get_player(request), tried).now.store(Side.SOUTH)
    return render(request, "daily/_best_possible.html", {"daily": daily, "score": score})


@require_safe
def results(request: HtmxRequest, day: str | None = None) -> HttpResponse:
    daily, tried = _board_and_try(request, _day(day))
    history = History.of(get_player(request))
    context = {
        "standings": Standings.of(daily, tried.score if tried else None),
        "history": history,
        "month": history.month(daily.day),
        **_outcome(request, daily, tried),
    }
    return page_or_partial(request, "daily/results.html", "daily/_standings.html", context)


@require_safe
def archive(request: HttpRequest, month: str | None = None) -> HttpResponse:
    history = History.of(get_player(request))
    shown = history.month(_day(month and f"{month}-01"))
    return render(request, "daily/archive.html", {"history": history, "month": shown})


@require_safe
def best_line(request: HtmxRequest, day: str) -> HttpResponse:
    daily, tried = _board_and_try(request, _day(day))
    if not daily.is_over:
        raise Http404(gettext("The best line is shown once the day is over."))
    if tried and tried.score is None:
        raise Http404(
            gettext("Finish your first try at this board, and the best line will be shown.")
        )
    sowings = replay(daily.start, daily.best_line)
    steps = Steps.asked(request.GET, len(sowings), reverse("daily:best", args=[daily.day]))
    voice = Voice({Side.SOUTH: gettext("Best play"), Side.NORTH: Role.COMPUTER})
    shown = Board(
        daily.start,
        sowings[: steps.at],
        voice,
        unseen=steps.unseen,
        plates={Side.SOUTH: gettext("Best"), Side.NORTH: gettext("Computer")},
    )
    context = {"daily": daily, "board": shown, "steps": steps, "address": steps.here}
    return page_or_partial(request, "daily/best.html", "daily/_best.html", context)
