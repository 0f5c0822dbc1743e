from contextlib import suppress

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.forms import modelform_factory
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.choosing.forms import LOOK_AND_FEEL, NewGameForm, SettingsForm
from games.choosing.record import record_of
from games.choosing.variant_fields import rules_in_address
from games.errors import StaleError
from games.models import Player
from games.players.visitors import key_for_form, locked_player
from games.playing import current
from games.requests import Request
from games.responses import page_or_partial, read_or_post


@read_or_post
def new_game(request: Request) -> HttpResponse:
    """The board's sheet posts here. As a page of its own, it shows what was wrong with a choice."""
    player = request.player
    sent = request.POST if request.method == "POST" else None
    initial = rules_in_address(request)
    if (level := request.GET.get("level")) in Player.Level.values:
        initial |= {"opponent": Player.Opponent.COMPUTER, "level": str(level)}
    form = NewGameForm(sent, instance=player, initial=initial)
    if not form.is_valid():
        context = {"form": form, "game": current.current_of(player), "record": record_of(player)}
        return page_or_partial(request, "games/new.html", "games/_new.html", context, form.status)

    if form.is_by_link:  # That game has its own address, and changes nothing of the one at `/`.
        return redirect("friends:friends", preserve_request=True)
    with locked_player(request):
        player.save(update_fields=list(form.fields))
    _start_next_game(request, player)
    return redirect("games:play")


@read_or_post
def settings(request: Request) -> HttpResponse:
    player = request.player
    sent = request.POST if request.method == "POST" else None
    form = SettingsForm(sent, instance=player, initial=rules_in_address(request))
    if not form.is_valid():
        context = {"form": form, "record": record_of(player)}
        return render(request, "games/settings.html", context, status=form.status)

    with locked_player(request):
        player.save(update_fields=form.Meta.fields)
    if form.changes_the_game:
        with override(form.cleaned_data["language"] or get_language()):
            _take_up_choices(request, player)
    board = reverse("games:play")
    if form.changes_the_language:
        return redirect(reverse("set_language", query={"next": board}), preserve_request=True)
    return redirect(board)


def _take_up_choices(request: Request, player: Player) -> None:
    """Start a game as chosen, unless one is under way."""
    if (game := current.game_of(player)).is_worth_keeping:
        Player.objects.filter(pk=player.pk).update(saved_during=game.key)
        messages.success(request, _("Saved for your next game. This one goes on as it is."))
    else:
        _start_next_game(request, player)


def _start_next_game(request: Request, player: Player) -> None:
    with suppress(StaleError):
        # A form that comes twice draws the same shuffled row.
        current.make_current(request, current.next_game(player, random_seed=key_for_form(request)))


@require_POST
def look(request: Request) -> HttpResponse:
    """Remember one setting that a script has applied. A repeat changes nothing."""
    names = [name for name in LOOK_AND_FEEL if name in request.POST]
    if not names:
        raise BadRequest
    form = modelform_factory(Player, fields=names)(request.POST)
    if not form.is_valid():
        raise BadRequest
    with locked_player(request) as player:
        Player.objects.filter(pk=player.pk).update(**form.cleaned_data)
    return HttpResponse(status=204)
