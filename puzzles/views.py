from contextlib import suppress

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.display import words_for
from games.engine import IllegalPitError
from games.players.visitors import locked_player
from games.requests import Request
from games.responses import page_or_partial, read_or_post

from . import attempts, collection
from .forms import SolvingForm, track_asked
from .progress import Progress, Track
from .puzzle import Puzzle
from .rounds import Round
from .screen import Screen
from .solving import Solving, State
from .themes import Theme


@require_safe
def next_puzzle(request: Request) -> HttpResponse:
    track = _track_to_play(request)
    progress = Progress.of(request.player)
    if found := progress.next_on(track):
        return _show(request, Screen(Solving(found), track, progress))
    return themes(request, notice=_("No missed puzzle is waiting for you."))


@read_or_post
def puzzle(request: Request, number: int) -> HttpResponse:
    if not (found := collection.by_id().get(number)):
        last = max(collection.by_id())
        raise Http404(_("There is no such puzzle. They go from 1 to %(last)s.") % {"last": last})
    answer = _take if request.method == "POST" else _read
    return answer(request, found, _track_to_play(request))


def _track_to_play(request: Request) -> Track:
    track = track_asked(request.GET)
    return track._replace(round=Round()) if track.round.is_over else track


def _read(request: Request, found: Puzzle, track: Track) -> HttpResponse:
    """An address tells nothing of the answer until one's own first attempt is over."""
    solving = Solving(found)
    progress = Progress.of(request.player)
    if not (progress.has_tried(found) and (form := SolvingForm(request.GET)).is_valid()):
        return _show(request, Screen(solving, track, progress))
    with suppress(IllegalPitError):
        solving = Solving.after(found, form.cleaned_data["played"])
    if form.cleaned_data["answer"]:
        solving = solving.give_up()
    screen = Screen(
        solving,
        track,
        progress,
        is_retry=form.cleaned_data["retry"],
        unseen=len(solving.line) if "animate" in request.GET else 0,
        is_rewound="rewind" in request.GET,
        is_rated="rated" in request.GET,
        is_nudged=form.cleaned_data["nudge"],
    )
    return _show(request, screen)


def _take(request: Request, found: Puzzle, track: Track) -> HttpResponse:
    """The form holds all of the state, so sending it again gives the same board."""
    form = SolvingForm(request.POST)
    notice = "" if form.is_valid() else _("That move could not be read. Pits go from 1 to 6.")
    sent = form.cleaned_data
    solving = before = Solving(found)
    try:
        solving = before = Solving.after(found, sent.get("played", ""))
        if before.state is State.OPEN and sent["answer"]:
            solving = before.give_up()
        elif before.state is State.OPEN and sent.get("pit") and not notice:
            solving = before.sow(sent["pit"])
    except IllegalPitError as error:
        notice = words_for(error)

    is_rated = False
    if is_judged := solving.state is not State.OPEN:
        is_clean = solving.state is State.SOLVED and not sent["retry"]
        with locked_player(request) as player:
            is_rated = attempts.record(player, found, is_clean=is_clean)
    is_rewound = solving.state is State.GIVEN_UP
    unseen = 0 if is_rewound else len(solving.line) - len(before.line)
    progress = Progress.of(request.player)
    screen = Screen(
        solving,
        track,
        progress,
        is_retry=sent["retry"],
        unseen=unseen,
        is_rewound=is_rewound,
        is_rated=is_rated,
        is_nudged=sent["nudge"],
    )
    if is_judged and not request.htmx:
        return redirect(screen.verdict_address)
    return _show(request, screen, notice)


def _show(request: Request, screen: Screen, notice: str = "") -> HttpResponse:
    shown = screen.solving.puzzle
    context = {
        "screen": screen,
        "board": screen.board,
        "address": screen.address,
        "notice": notice,
        "puzzle": shown,
        "state": screen.solving.state,
        "link": request.build_absolute_uri(shown.get_absolute_url()),
    }
    status = 422 if notice else 200
    return page_or_partial(request, "puzzles/puzzle.html", "puzzles/_puzzle.html", context, status)


@require_safe
def end_of_round(request: Request) -> HttpResponse:
    track = track_asked(request.GET)
    another = reverse("puzzles:next", query=track._replace(round=Round()).query)
    if not track.round.done:
        return redirect(another)
    context = {"round": track.round, "progress": Progress.of(request.player), "another": another}
    return render(request, "puzzles/round.html", context)


@require_safe
def themes(request: Request, notice: str = "") -> HttpResponse:
    progress = Progress.of(request.player)
    solved = progress.solved_by_theme
    sizes = collection.theme_sizes()
    context = {
        "notice": notice,
        "progress": progress,
        "themes": [(theme, solved[theme], sizes[theme]) for theme in Theme],
    }
    return render(request, "puzzles/themes.html", context)
