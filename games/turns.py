"""From a request about a game to a step in `games.play`. Every kind of game goes through here."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from . import play
from .engine import KalahError, Side
from .forms import TurnForm
from .limits import TooManyError
from .models import Game
from .play import RefusedError, StaleError
from .responses import is_htmx, page_or_partial
from .visitors import get_player

STALE = "The game had moved on. This is the board now."


@dataclass
class Turn:
    """One request at one game's address, and what came of it."""

    request: HttpRequest
    game: Game
    """The game at this address. It may be one that is not stored yet."""
    find_again: Callable[[], Game]
    """Returns it afresh, after another request has changed it."""
    store: Callable[[Game], None] | None = None
    """Stores such a game, or raises StaleError if another request just did."""
    actions: Mapping[str, Callable[[Game], Game | None]] = field(default_factory=dict)
    """Actions beside sowing and undo. One may return a game that takes this one's place."""

    notice: str = ""
    status: int = 200

    def __post_init__(self) -> None:
        posted = self.request.method == "POST"
        self._sent = TurnForm.valid_part(self.request.POST if posted else self.request.GET)
        self._was_new = self.game.pk is None
        if not posted:
            return
        try:
            self._act()
        except StaleError:
            self.game, self._was_new = self.find_again(), False
            # The computer's reply is asked for by the page, and nobody needs to hear that it lost.
            if self._sent.get("action") != "reply":
                self.notice, self.status = STALE, 409
        except KalahError as error:
            self.notice, self.status = str(error), 422

    @property
    def unseen(self) -> int:
        """How many of the last sowings the asking board has yet to show."""
        seen, version = self._sent.get("seen"), self._sent.get("version")
        if seen is None or version is None or not self._is_about(self.game):
            return 0
        # After an undo, what that board shows may not lead to this position.
        if self.game.used_undo and self.game.decided_version > version + (self.status == 200):
            return 0
        return max(len(self.game.sowings) - seen, 0)

    def respond(self, page: str, partial: str, context: dict[str, Any]) -> HttpResponse:
        """Render the outcome. A plain form that went through, or came late, is redirected."""
        if self.request.method == "POST" and not is_htmx(self.request) and self.status != 422:
            return redirect(self.request.path)
        context = {"game": self.game, "notice": self.notice, **context}
        if token := self.request.POST.get("csrfmiddlewaretoken"):
            # A fresh mask guards against BREACH, but whoever sent a valid token already has one.
            context["csrf_token"] = token
        return page_or_partial(self.request, page, partial, context, self.status)

    def _is_about(self, game: Game) -> bool:
        return self._sent.get("game") == ("" if self._was_new else game.key)

    def _act(self) -> None:
        game, action, version = self.game, self._sent.get("action", ""), self._sent.get("version")
        if version is None:
            raise RefusedError("That did not say which board it was for. Please try again.")
        if not self._is_about(game):
            raise StaleError
        if action in self.actions:
            self.game = self.actions[action](game) or game
        elif not (sides := game.sides_of(get_player(self.request))):
            raise RefusedError("You are watching this game, so you cannot play in it.")
        elif action == "undo":
            self._undo(version)
        elif version != game.version:
            raise StaleError
        elif action == "reply":
            if game.awaits_computer:
                self._make_sure_it_is_stored()
                play.computer_replies(game)
        elif action:
            raise RefusedError("That cannot be done in this game.")
        else:
            self._sow(sides)
        if not is_htmx(self.request):
            # No script will ask for the reply. If it fails, the page offers a button for it.
            with suppress(StaleError, TooManyError):
                play.computer_replies(self.game)

    def _sow(self, sides: set[Side]) -> None:
        game, pit = self.game, self._sent.get("pit")
        if game.is_finished:
            raise RefusedError("The game is over.")
        if game.awaits_guest:
            raise RefusedError("Your friend has not joined yet.")
        if game.now.to_move not in sides:
            raise RefusedError("It is not your turn.")
        if pit is None:
            raise RefusedError("That is not a pit. Pits go from 1 to 6.")
        game.now.sow(pit)  # An empty pit must not start a first try.
        self._make_sure_it_is_stored()
        play.sow(game, [pit])

    def _undo(self, version: int) -> None:
        # The computer may have replied since that board was drawn, or may do so as we write.
        # Either way the player's last decision is the same one.
        for _ in range(2):
            if not self.game.decided_version <= version <= self.game.version:
                break
            with suppress(StaleError):
                return play.undo(self.game)
            self.game = self.find_again()
            if not self._is_about(self.game):
                break
        raise StaleError

    def _make_sure_it_is_stored(self) -> None:
        if self.game.pk is None:
            if self.store is None:
                raise RefusedError("That cannot be done here.")
            self.store(self.game)
