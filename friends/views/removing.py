from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from friends import listing, matches, removals
from friends.pairs import Pair
from games.requests import Request
from games.responses import read_or_post


@read_or_post
def remove(request: Request, key: str) -> HttpResponse:
    """A person is named by one of the player's matches with them."""
    match = matches.or_404(key)
    player = request.player
    if not match.game.sides_of(player):
        raise Http404(_("That game is not one of yours."))
    pair = Pair.in_game(match.game, player)
    if not (pair or match.left_with) or (pair and removals.is_removed(pair)):
        return redirect("friends:friends")
    if request.method != "POST":
        context = {
            "line": listing.Line.of(match, player),
            "under_way": pair.matches.filter(game__winner="").count() if pair else 0,
        }
        return render(request, "friends/remove.html", context)
    if pair:
        removals.remove(pair)
        messages.success(request, _("Removed. They cannot reach you any more."))
    else:
        removals.forget_leaver(match, player)
    return redirect("friends:friends")


@require_POST
def bring_back(request: Request, key: str) -> HttpResponse:
    if pair := Pair.in_game(matches.or_404(key).game, request.player):
        removals.bring_back(pair)
    return redirect("friends:friends")
