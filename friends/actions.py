"""What can be done at a match besides sowing."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine import Side
from games.errors import RefusedError
from games.models import Game
from games.players import limits
from games.players.visitors import locked_player
from games.playing import play
from games.playing.board_request import Action
from games.requests import Request

from . import matches, rematches, take_backs
from .forms import JoinForm
from .models import Match


@dataclass
class MatchActions:
    request: Request
    match: Match
    leave_for: str = ""
    """Set by an action that ends on another page."""

    def by_name(self) -> dict[str, Action]:
        return {
            "withdraw": Action(self._withdraw),
            "decline": Action(lambda game: rematches.decline(self.match, self._sides)),
            "withdraw_offer": Action(lambda game: rematches.withdraw(self.match, self._sides)),
            "ask_take_back": Action(lambda game: take_backs.ask(self.match, self._sides)),
            # What the other player has just done changes the meaning of none of these.
            "join": Action(self._join, needs_seat=False, needs_latest_board=False),
            "resign": Action(self._resign, needs_latest_board=False),
            "rematch": Action(self._rematch, needs_latest_board=False),
        }

    @property
    def _sides(self) -> set[Side]:
        return self.match.game.sides_of(self.request.player)

    def _join(self, game: Game) -> None:
        if not (form := JoinForm(self.request.POST)).is_valid():
            raise RefusedError(str(next(iter(form.errors.values()))[0]))
        if game.awaits_guest:
            with locked_player(self.request) as guest:
                matches.join(game, guest, form.cleaned_data["nickname"])
                form.remember(guest)
        elif not self._sides:
            raise RefusedError(str(matches.SEAT_TAKEN))

    def _resign(self, game: Game) -> None:
        if game.awaits_guest:
            raise RefusedError(_("Your friend has not joined yet."))
        play.resign(game, game.position.to_move if len(self._sides) > 1 else self._sides.pop())

    def _withdraw(self, game: Game) -> None:
        matches.withdraw(game)
        self.leave_for = reverse("friends:friends")

    def _rematch(self, game: Game) -> None:
        limits.NEW_GAMES.spend(limits.address_of(self.request))
        if sequel := rematches.ask(self.match, self._sides, self.request.POST["version"]):
            self.leave_for = sequel.get_absolute_url()
