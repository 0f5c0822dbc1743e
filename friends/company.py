"""What a player is shown of their friend beside the board, in `templates/friends/_company.html`."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext_lazy as _

from games.display import Role, Sentences, Voice
from games.engine import Side
from games.models import Player

from . import listing, matches, reactions, seats, take_backs
from .models import Match, Reaction, Seat
from .pairs import Pair

_IS_LOOKING: Sentences = {
    Role.FRIEND: _("Your friend is at the board"),
    Role.NAMED: _("%(name)s is at the board"),
}
_TAKE_BACK: dict[str, Sentences] = {
    Match.TakeBack.ASKED: {
        Role.YOU: _("You have asked to take your move back."),
        Role.FRIEND: _("Your friend asks: “May I take that back?”"),
        Role.NAMED: _("%(name)s asks: “May I take that back?”"),
    },
    Match.TakeBack.DECLINED: {
        Role.YOU: _("Not this time: your move stands."),
        Role.NAMED: _("The move stands."),
    },
    Match.TakeBack.GRANTED: {
        Role.YOU: _("Your move is taken back. Pick again."),
        Role.NAMED: _("The move is taken back."),
    },
}


@dataclass(frozen=True, slots=True)
class Said:
    reaction: Reaction
    name: str
    face: str
    is_own: bool


@dataclass
class Company:
    match: Match
    player: Player
    pair: Pair

    @classmethod
    def of(cls, match: Match, player: Player) -> "Company | None":
        pair = Pair.in_game(match.game, player)
        return cls(match, player, pair) if pair and not pair.is_parted else None

    @cached_property
    def presence(self) -> str:
        is_looking = seats.looks_until(self._friends_seat)
        return self._voice.say(_IS_LOOKING, self._friends_side) if is_looking else ""

    @property
    def is_quiet(self) -> bool:
        """Whether it is the friend's move, and they have not looked for a while."""
        game = self.match.game
        is_their_move = not game.is_finished and game.position.to_move is self._friends_side
        return is_their_move and not seats.is_near(self._friends_seat)

    @property
    def follows_board(self) -> bool:
        """Whether the next sowing may change this, so that its page has to ask again."""
        return not self.presence or bool(self.take_back)

    @property
    def take_back(self) -> str:
        if not (state := take_backs.state(self.match)):
            return ""
        return self._voice.say(_TAKE_BACK[state], Side(self.match.take_back_by))

    @property
    def must_answer(self) -> bool:
        is_asked = take_backs.state(self.match) == Match.TakeBack.ASKED
        return is_asked and self.match.take_back_by == self._friends_side

    @cached_property
    def said(self) -> list[Said]:
        """Reading this counts as seeing it."""
        found = reactions.read(self.pair, is_muted=not self.player.shows_reactions)
        faces = matches.faces_at(self.match.game) if found else {}
        said = []
        for reaction in found:
            is_own = reaction.sender_id == self.pair.own
            side = self._friends_side.other if is_own else self._friends_side
            said.append(Said(reaction, self._voice.name(side), faces.get(side, ""), is_own))
        return said

    @cached_property
    def _voice(self) -> Voice:
        return Voice.of_game(self.match.game, self.player)

    @cached_property
    def _friends_side(self) -> Side:
        return listing.friends_side(self.match.game, self.player)

    @cached_property
    def _friends_seat(self) -> Seat:
        return seats.of(self.match, self._friends_side)
