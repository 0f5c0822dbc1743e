"""Storing a game that was played without the server. Sending it again changes nothing."""

import hashlib
from itertools import takewhile

from django.utils.translation import gettext as _

from games.engine import Rules, Side
from games.errors import RefusedError
from games.models import Game, Player
from games.players import limits
from games.players.visitors import locked_player
from games.playing import current, play
from games.requests import Request

from .forms import SentGameForm
from .levels import offline_levels


def receive(request: Request, sent: SentGameForm) -> None:
    with locked_player(request) as player:
        player.refresh_from_db(fields=["current_game"])
        _refuse_moves_of_the_servers_computers(sent, player)
        game = _place_for(sent, player)
        if sent.cleaned_data["is_current"] and game.allows.sitting_across:
            player.side_by_side = sent.cleaned_data["side_by_side"]
            player.save(update_fields=["side_by_side"])
        if game.pk is None:
            limits.NEW_GAMES.spend(limits.address_of(request))
            game.south = player
            game.north = None if game.computer else player
            play.begin(game)
        elif _has_it_already(game, sent):
            return
        helps = {name: sent.cleaned_data[name] for name in ("used_undo", "used_hints")}
        play.replace_line(game, sent.line, **helps)
        if sent.cleaned_data["finished_early"]:
            play.finish_early(game)
        if sent.cleaned_data["is_current"]:
            current.make_current(request, game)


def _refuse_moves_of_the_servers_computers(sent: SentGameForm, player: Player) -> None:
    computer = sent.game.computer
    if not computer or computer in offline_levels(Rules(sent.game.rules)):
        return
    stored = Game.objects.filter(key=sent.cleaned_data["key"]).first()
    is_same = stored and _is_same_setup(stored, sent, player)
    known = _in_common(stored, sent) if stored and is_same else 0
    if any(sowing.side is Side.NORTH for sowing in sent.line[known:]):
        raise RefusedError(_("That computer does not play offline."))


def _place_for(sent: SentGameForm, player: Player) -> Game:
    """Return the stored game that this one is a later or an earlier state of, or else a new one."""
    key = sent.cleaned_data["key"]
    while stored := Game.objects.filter(key=key).first():
        if _is_same_setup(stored, sent, player) and (
            _has_it_already(stored, sent) or _can_go_on_in(stored, sent)
        ):
            return stored
        # It went on elsewhere meanwhile, so both lines are kept. A repeat comes to the same key.
        key = hashlib.sha256(f"{player.pk} {key}".encode()).hexdigest()[:32]

    # A game's first sowing may have arrived and lost its answer, so that its key is not known.
    begun = current.current_of(player)
    is_unplaced = begun and sent.cleaned_data["is_current"] and not sent.cleaned_data["base"]
    if begun and is_unplaced and _is_same_setup(begun, sent, player) and _can_go_on_in(begun, sent):
        play.amend(begun, key=key)
        return begun
    sent.game.key = key
    return sent.game


def _is_same_setup(stored: Game, sent: SentGameForm, player: Player) -> bool:
    facts = ("kind", "computer", "start", "south_nickname", "north_nickname")
    is_alike = all(getattr(stored, fact) == getattr(sent.game, fact) for fact in facts)
    return is_alike and stored.south_id == player.pk


def _in_common(stored: Game, sent: SentGameForm) -> int:
    """Count the sowings with which both begin."""
    pairs = zip(stored.sowings, sent.cleaned_data["sowings"], strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _has_it_already(stored: Game, sent: SentGameForm) -> bool:
    sowings = sent.cleaned_data["sowings"]
    if sent.cleaned_data["finished_early"]:
        return stored.was_finished_early and stored.sowings == sowings
    if stored.is_finished:
        return stored.sowings.startswith(sowings)
    if stored.sowings == sowings:
        return stored.used_undo or not sent.cleaned_data["used_undo"]
    # What is shorter is a late repeat, unless the player has undone what they knew to be there.
    return stored.sowings.startswith(sowings) and stored.sowings != sent.cleaned_data["base"]


def _can_go_on_in(stored: Game, sent: SentGameForm) -> bool:
    """Whether it loses nothing that a person has chosen elsewhere. A lost reply is no loss."""
    decided = 0 if stored.last_decision is None else stored.last_decision + 1
    is_untouched = stored.sowings == sent.cleaned_data["base"]
    return not stored.is_finished and (is_untouched or decided <= _in_common(stored, sent))
