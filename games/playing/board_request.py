"""From a request about a game to a step in `play`. Every kind of game goes through here."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games import searches
from games.display import words_for
from games.engine import KalahError
from games.errors import RefusedError, StaleError, TooManyError
from games.models import Game
from games.players.visitors import reload_player
from games.requests import Request
from games.responses import page_or_partial

from . import computer, play
from .forms import read_board_form


@dataclass(frozen=True, slots=True)
class Action:
    """What a button of the board does. Unless it says otherwise, both guards hold."""

    do: Callable[[Game], Game | None]
    """It may return a game that takes this one's place."""
    needs_seat: bool = True
    """Only someone who plays in the game may ask."""
    needs_latest_board: bool = True
    """The asking board must show the game as it is now."""


@dataclass
class BoardRequest:
    """One request at one game's address, and what came of it once it was carried out."""

    request: Request
    game: Game
    """The game at this address. It may be one that is not stored yet."""
    find_again: Callable[[], Game]
    """Returns it afresh, after another request has changed it."""
    store: Callable[[Game], None] | None = None
    """Stores such a game, or raises StaleError if another request just did."""
    actions: Mapping[str, Action] = field(default_factory=dict)
    """Actions in addition to sowing, undo, finishing early and the computer's reply."""

    notice: str = ""
    status: int = 200
    is_thinking: bool = False
    """Whether a worker has been asked for the computer's reply."""

    def __post_init__(self) -> None:
        self._was_new = self.game.pk is None

    def carry_out(self) -> None:
        """Do what a POST asks. A refusal ends up in `notice` and `status`."""
        if self.request.method != "POST":
            return
        try:
            self.game = self._permitted_action().do(self.game) or self.game
        except StaleError:
            self._read_again()
            self._was_new = self.game.pk is None
            # The page asks for the computer's reply by itself, so a late one needs no notice.
            if self._sent.get("action") != "reply":
                self.notice = self._why_too_late()
                self.status = 409
        except KalahError as error:
            self.notice = words_for(error)
            self.status = 422
        else:
            # A script first draws a new game's start, and then asks for the computer's opening.
            if not self._sent.get("action") or not self.request.htmx:
                # If this fails, the page asks for the reply, or without scripts offers a button.
                with suppress(StaleError, TooManyError):
                    self._let_computer_move(self.game)

    @property
    def unseen(self) -> int:
        """How many of the last sowings the asking board has yet to show."""
        seen = self._sent.get("seen")
        version = self._sent.get("version")
        if seen is None or version is None or not self._is_about(self.game):
            return 0
        since = max(len(self.game.sowings) - seen, 0)
        # After an undo, what that board shows may not lead to this position.
        own_version = version + 1 if self.status == 200 else version
        may_have_undone = self.game.used_undo and self.game.decided_version > own_version
        # Between two people, each version is one sowing, unless something else has happened.
        were_all_sowings = not self.game.computer and self.game.version - version == since
        return 0 if may_have_undone and not were_all_sowings else since

    def respond(self, page: str, partial: str, context: dict[str, Any]) -> HttpResponse:
        """Render the outcome. A plain form that went through, or came late, is redirected."""
        if self.request.method == "POST" and not self.request.htmx and self.status != 422:
            return redirect(self.request.path)
        context = {
            "game": self.game,
            "notice": self.notice,
            "is_thinking": self.is_thinking,
        } | context
        return page_or_partial(self.request, page, partial, context, self.status)

    @cached_property
    def _sent(self) -> dict[str, Any]:
        """The fields that are valid. Whatever needs one that is not says so itself."""
        request = self.request
        return read_board_form(request.POST if request.method == "POST" else request.GET)

    def _read_again(self) -> Game:
        """The player is read too, as their current game came with them."""
        reload_player(self.request)
        self.game = self.find_again()
        return self.game

    def _is_about(self, game: Game) -> bool:
        # Another tab can change the settings from which a game that is not stored is made.
        shown = self._sent.get("opening")
        if game.pk is None and shown and shown != game.start.full_notation:
            return False
        return self._sent.get("game") == ("" if self._was_new else game.key)

    def _why_too_late(self) -> str:
        """A sowing that is sent again, because its answer was lost, needs no apology."""
        if self._sent.get("action") or not (pit := self._sent.get("pit")):
            return _("The game had moved on. This is the board now.")
        # A first sowing could not name its game, which was not stored yet.
        is_same_game = self._sent.get("game") in ("", self.game.key)
        if is_same_game and self.game.sowings.startswith(str(pit), self._sent.get("seen") or 0):
            return ""
        return _("The game had moved on, so that move was not made.")

    def _permitted_action(self) -> Action:
        actions = {
            "": Action(self._sow),
            "reply": Action(self._reply),
            "undo": Action(self._undo, needs_latest_board=False),
            # A sure winner stays sure, whatever the other side has sown since.
            "finish": Action(play.finish_early, needs_latest_board=False),
            **self.actions,
        }
        action = actions.get(self._sent.get("action", "?"), Action(self._refuse))
        if (version := self._sent.get("version")) is None:
            raise RefusedError(_("That did not say which board it was for. Please try again."))
        if not self._is_about(self.game):
            raise StaleError
        if action.needs_seat and not self.game.sides_of(self.request.player):
            raise RefusedError(_("You are watching this game, so you cannot play in it."))
        if action.needs_latest_board and version != self.game.version:
            raise StaleError
        return action

    def _sow(self, game: Game) -> None:
        if game.is_finished:
            raise RefusedError(_("The game is over."))
        if game.awaits_guest:
            raise RefusedError(_("Your friend has not joined yet."))
        if game.position.to_move not in game.sides_of(self.request.player):
            raise RefusedError(_("It is not your turn."))
        if (pit := self._sent.get("pit")) is None:
            raise RefusedError(_("That is not a pit. Pits go from 1 to 6."))
        sowing = game.reached.sow(pit)  # An empty pit must not start a first try.
        if game.pk is None:
            self._store(game)
        # A quick computer's reply goes into the same write, and the same answer.
        play.sow(game, [pit, *computer.quick_pits(game, after=[sowing])])

    def _reply(self, game: Game) -> None:
        if game.awaits_computer and game.pk is None:
            self._store(game)
        self._let_computer_move(game)

    def _let_computer_move(self, game: Game) -> None:
        if game.pk is None or not game.awaits_computer:
            return
        if pits := computer.quick_pits(game):
            play.sow(game, pits, by_person=False)
        if game.awaits_computer:
            computer.ask_worker(game, searches.asker_of(self.request))
            self.is_thinking = True

    def _undo(self, game: Game) -> None:
        # The computer may have replied since that board was drawn, or may do so as we write.
        # Either way the player's last decision is the same one.
        for _attempt in range(2):
            if not game.decided_version <= self._sent["version"] <= game.version:
                break
            with suppress(StaleError):
                return play.undo(game)
            if not self._is_about(game := self._read_again()):
                break
        raise StaleError

    def _refuse(self, game: Game) -> None:
        raise RefusedError(_("That cannot be done in this game."))

    def _store(self, game: Game) -> None:
        if self.store is None:
            raise RefusedError(_("That cannot be done here."))
        self.store(game)
