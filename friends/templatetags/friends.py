"""Lets a review lead back to its two players' game, though `analysis` cannot import this app."""

from django import template

from friends.models import Match
from friends.pairs import Pair
from games.models import Game, Player

register = template.Library()


@register.simple_tag
def latest_match(game: Game, viewer: Player) -> Match | None:
    """Anyone may have a review's link, so only the two themselves are given their game's."""
    pair = Pair.in_game(game, viewer)
    return pair.latest() if pair else None
