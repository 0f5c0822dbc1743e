from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.display import words_for
from games.errors import RefusedError
from games.models import Player
from games.requests import Request
from games.responses import read_or_post

from . import kept_pages, owners, receiving
from .forms import LookForm, SentGameForm
from .kept_pages import KeptPages

_WORKER_SECONDS = 3600


@require_safe
def notice(request: Request) -> HttpResponse:
    return render(request, "offline/notice.html")


@require_safe
def service_worker(request: Request) -> HttpResponse:
    """A worker minds only the addresses below its own, so this cannot be a static file."""
    response = HttpResponse(_asked_for(request).worker(), "text/javascript")
    # A browser would ask for it with every page. After an upgrade, pages name another address.
    if kept_pages.edition() and request.GET.get("edition") == kept_pages.edition():
        patch_cache_control(response, max_age=_WORKER_SECONDS)
    return response


@require_safe
def kept_page(request: Request, name: str) -> HttpResponse:
    """A worker that an upgrade has overtaken gets none, and so keeps nothing."""
    if name not in kept_pages.TEMPLATES or request.GET.get("edition", "") != kept_pages.edition():
        raise Http404
    return HttpResponse(_asked_for(request).page(name))


def _asked_for(request: Request) -> KeptPages:
    usual = {"theme": Player.Theme.AUTO.value, "language": get_language()}
    form = LookForm(usual | request.GET.dict())
    if not form.is_valid():
        raise BadRequest
    return KeptPages(**form.cleaned_data)


@read_or_post
def games(request: Request) -> HttpResponse:
    """Say what a browser needs to know before it sends its games, or take one of them."""
    names = owners.all_names_of(request)
    if request.method != "POST":
        facts = {"token": get_token(request), "owners": names, "edition": kept_pages.edition()}
        return JsonResponse(facts)
    if request.POST.get("owner") not in names:
        raise PermissionDenied
    sent = SentGameForm(request.POST)
    if not sent.is_valid():
        return _refusal(sent.problem)
    try:
        receiving.receive(request, sent)
    except RefusedError as error:
        return _refusal(words_for(error))
    return HttpResponse(status=204)


def _refusal(cause: str) -> HttpResponse:
    words = _("A game that was played offline could not be saved. %(cause)s") % {"cause": cause}
    return HttpResponse(words, "text/plain; charset=utf-8", status=422)
