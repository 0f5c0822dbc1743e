"""Taking a player to another browser with a restore code, and off a browser again."""

from collections.abc import Callable
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.i18n import set_language

from friends import matches
from games.players import limits, visitors
from games.players.visitors import key_for_form, locked_player
from games.requests import Request
from games.responses import read_or_post
from notifications import subscriptions

from . import codes, merging
from .belongings import Belongings
from .forms import RestoreForm
from .models import RestoreCode

View = Callable[[Request], HttpResponse]


def tell_of_new_player(request: Request, words: str, *, forgets: bool = False) -> None:
    """Say that this browser is someone else's now.

    `tabs.js` then clears its other tabs, and if it `forgets`, all that the browser has stored.
    """
    messages.success(request, words, extra_tags="new-player forgotten" if forgets else "new-player")


def _survives_a_change_of_language(view: View) -> View:
    """For a page that only its form can bring back. Its footer sends that form with a language."""

    @wraps(view)
    def in_chosen_language(request: Request) -> HttpResponse:
        language = request.POST.get("language")
        if language not in dict(settings.LANGUAGES) or language == get_language():
            return view(request)
        # The browser takes the language's cookie, and then sends the same form again.
        response = redirect(request.get_full_path(), preserve_request=True)
        response.cookies = set_language(request).cookies
        return response

    return in_chosen_language


@sensitive_post_parameters("form_key")
@read_or_post
@_survives_a_change_of_language
def code(request: Request) -> HttpResponse:
    if request.method == "POST":
        new = codes.made_from(key_for_form(request))
        with locked_player(request) as player:
            # A form that comes twice shows the same code, and an older form replaces nothing.
            if request.POST.get("replaces", "") == _made_at(codes.latest(player)):
                codes.issue(player, new)
        if codes.owner_of(new) == player:
            context = {
                "code": new,
                # After the #, the code never reaches a server's log.
                "link": f"{request.build_absolute_uri(reverse('account:restore'))}#{new}",
                "sent_again": {"form_key": request.POST.get("form_key", "")},
            }
            return render(request, "account/code.html", context)
    latest = codes.latest(request.player)
    return render(request, "account/code.html", {"latest": latest, "made": _made_at(latest)})


def _made_at(code: RestoreCode | None) -> str:
    return code.created_at.isoformat() if code else ""


@sensitive_post_parameters("code")
@read_or_post
@_survives_a_change_of_language
def restore(request: Request) -> HttpResponse:
    form = RestoreForm(request.POST if request.method == "POST" else None)
    if form.is_bound:
        limits.CODES_BY_BROWSER.spend(request.COOKIES.get(settings.CSRF_COOKIE_NAME, ""))
        limits.CODES_BY_ADDRESS.spend(limits.address_of(request))
    here = request.player
    if not form.is_valid():
        context = {"form": form, "own_code": codes.latest(here)}
        return render(request, "account/restore.html", context, status=422 if form.errors else 200)

    try:
        owner = merging.arrive(form.cleaned_data["code"], here, form.cleaned_data["adds_history"])
    except merging.NotAgreedError:
        question = {"belongings": Belongings.of(here), "sent_again": {"code": request.POST["code"]}}
        return render(request, "account/add_history.html", question)
    with subscriptions.following(request, owner):
        visitors.switch_to(request, owner)
    tell_of_new_player(request, _("Restored. Your games, settings and streak are here now."))
    # Someone who came from their own game's link goes back to it.
    return redirect(matches.at_link(slugify(request.GET.get("game", ""))) or "account:me")


@read_or_post
def forget(request: Request) -> HttpResponse:
    player = request.player
    if not player.pk:
        return redirect("account:me")
    if request.method != "POST":
        context = {"code": codes.latest(player), "belongings": Belongings.of(player)}
        return render(request, "account/forget.html", context)
    subscriptions.end(request)
    visitors.sign_out(request)
    tell_of_new_player(request, _("This device has forgotten you."), forgets=True)
    return redirect("account:me")


@read_or_post
def sign_others_out(request: Request) -> HttpResponse:
    # Only a code can have taken a player to another browser.
    if not codes.latest(request.player):
        return redirect("account:me")
    if request.method != "POST":
        return render(request, "account/sign_others_out.html")
    with transaction.atomic():
        visitors.sign_others_out(request)
        subscriptions.end_others(request)
    messages.success(request, _("Your other devices are signed out."))
    return redirect("account:me")
