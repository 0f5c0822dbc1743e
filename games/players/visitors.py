"""Who is asking. The session holds a player's id, and reading a page never creates one."""

import hashlib
import logging
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.db import IntegrityError, OperationalError, transaction
from django.db.models import F, Q
from django.http import HttpResponse
from django.middleware.csrf import rotate_token
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from games.errors import StaleError
from games.models import Player, new_key
from games.requests import Request

from . import limits
from .locks import locking

logger = logging.getLogger(__name__)

_PLAYER = "player"
_RENEWED = "renewed"
_SIGN_OUTS = "sign_outs"


def middleware(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    """Give each request its `player`. A page that does not use it costs no query."""

    def with_player(request: Request) -> HttpResponse:
        reload_player(request)
        return get_response(request)

    return with_player


def context_processor(request: Request) -> dict[str, object]:
    return {"player": request.player}


def reload_player(request: Request) -> None:
    """Have `request.player` read afresh, as another request may have changed or deleted them."""
    lazy = SimpleLazyObject(lambda: _by_session(request) or _by_csrf_cookie(request) or Player())
    request.player = cast(Player, lazy)


def ensure_player(request: Request) -> Player:
    """Return the visitor's player, stored."""
    player = request.player
    if player.pk is None:
        limits.NEW_PLAYERS.spend(limits.address_of(request))
        player.csrf_digest = _csrf_digest(request)
        try:
            with transaction.atomic():
                player.save()
        except IntegrityError:
            # The same browser's other request has just made them.
            if not (made := Player.objects.filter(csrf_digest=player.csrf_digest).first()):
                raise StaleError from None
            player.pk = made.pk
        become(request, player)
    return player


@contextmanager
def locked_player(request: Request) -> Iterator[Player]:
    """Give the visitor's player, stored and locked, to a block that writes something of theirs."""
    player = ensure_player(request)
    with locking(player.pk):
        yield player


def become(request: Request, player: Player) -> None:
    """Make this browser a player, under a session key that nobody has seen before."""
    request.session.flush()
    _remember(request, player)
    request.player = player


def switch_to(request: Request, player: Player) -> None:
    """Become another player. A form that is still open for the earlier one stops working."""
    become(request, player)
    rotate_token(request)


def sign_out(request: Request) -> None:
    """Make this browser a newcomer's. The player stays, for their other browsers and their code."""
    Player.objects.filter(pk=request.player.pk).update(csrf_digest=None)
    request.session.flush()
    # The cookie may also hold keys to other databases, which the next person must not inherit.
    request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
    rotate_token(request)
    request.player = Player()


def sign_others_out(request: Request) -> None:
    """Make every other browser of the visitor's player a newcomer's."""
    with locked_player(request) as player:
        # A browser's session may still name a player who has since been merged into this one.
        same_person = Player.objects.filter(Q(pk=player.pk) | Q(merged_into=player))
        same_person.update(sign_outs=F("sign_outs") + 1, csrf_digest=None)
        player.refresh_from_db(fields=["sign_outs"])
        _remember(request, player)
        try:
            request.session.save()  # In this transaction, or this browser would be briefly out.
        except UpdateError:
            raise StaleError from None  # Another tab has just made this browser someone else.


def key_for_form(request: Request, *choices: object) -> str:
    """Return 128 secret bits that are the same if this player sends this very form again.

    Use them as a unique key, so a repeat makes nothing. Without `{% form_key %}` they vary.
    """
    if not re.fullmatch("[0-9a-f]{32}", sent := request.POST.get("form_key", "")):
        return new_key()
    form = (request.path, sent, str(ensure_player(request).pk), *map(str, choices))
    return hashlib.sha256(repr(form).encode()).hexdigest()[:32]


def _remember(request: Request, player: Player) -> None:
    request.session[_PLAYER] = str(player.pk)
    request.session[_SIGN_OUTS] = player.sign_outs
    request.session[_RENEWED] = timezone.localdate().isoformat()


def _in_session(request: Request) -> Player | None:
    if not (wanted := request.session.get(_PLAYER)):
        return None
    try:
        # Most requests are about the current game, so it comes in the same query.
        player = Player.objects.select_related("current_game").get(pk=wanted)
        if player.sign_outs != request.session.get(_SIGN_OUTS, 0):
            return None
        while player.merged_into:
            player = player.merged_into
    except Player.DoesNotExist:
        return None
    return player


def _by_session(request: Request) -> Player | None:
    if not (player := _in_session(request)):
        return None
    try:
        _note_visit(request, player)
    except OperationalError as error:
        # On a full disk a page can still be read, and the next visit tries again.
        logger.error("A visit could not be noted: %s", error)
    return player


def _note_visit(request: Request, player: Player) -> None:
    # A session that this request has only just made has no key yet, and may never arrive.
    if player.csrf_digest and request.session.session_key:
        Player.objects.filter(pk=player.pk).update(csrf_digest=None)
    # Reading renews no session, so once a day we write to it.
    today = timezone.localdate()
    if request.session.get(_RENEWED) != today.isoformat():
        Player.objects.filter(pk=player.pk).update(last_seen=today)
        _remember(request, player)


def _by_csrf_cookie(request: Request) -> Player | None:
    """Find the player that this browser made, if the answer with their session was lost."""
    digest = _csrf_digest(request)
    player = Player.objects.filter(csrf_digest=digest).first() if digest else None
    if player:
        become(request, player)
    return player


def _csrf_digest(request: Request) -> str | None:
    """The one secret that a browser has before its first POST is the cookie that guards forms."""
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    is_ours = re.fullmatch("[0-9A-Za-z]{32}", secret)
    return hashlib.sha256(secret.encode()).hexdigest() if is_ours else None
