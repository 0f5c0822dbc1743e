"""Addresses that machines read, and the page that a browser keeps for when it is offline."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import pages.urls
from games.models import Player
from games.requests import Request


class PublicPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        return [
            "games:play",
            "daily:today",
            "daily:results",
            "daily:archive",
            "friends:friends",
            "analysis:board",
            "analysis:set_up",
            "help",
            "lessons:learn",
            "lessons:tips",
            "puzzles:next",
            "puzzles:themes",
            *(f"pages:{page.name}" for page in pages.urls.urlpatterns),
            "solitaire:play",
            "solitaire:discover",
            "solitaire:knott",
            "solitaire:schroeder",
            "solitaire:endings",
            "solitaire:about",
        ]

    def location(self, item: str) -> str:
        return reverse(item)

    def get_protocol(self, protocol: str | None = None) -> str:
        return protocol or "https"


class PagesInEachLanguage(PublicPages):
    i18n = True

    def items(self) -> list[str]:
        return [f"in_language:{page.name}" for page in pages.urls.urlpatterns]


SITEMAPS = {"pages": PublicPages, "languages": PagesInEachLanguage}


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    """Read a real table: `SELECT 1` succeeds on a database that is missing or unmigrated."""
    Player.objects.exists()
    return HttpResponse("ok\n", "text/plain")


@require_safe
def offline(request: Request) -> HttpResponse:
    return render(request, "offline.html")


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker minds only the addresses below its own, so this cannot be a static file."""
    return render(request, "service_worker.js", content_type="text/javascript")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Private pages are not listed, as a crawler must fetch them to see their `noindex`."""
    endless = ["/api/", "/analysis/?", "/solitaire/*?"]
    lines = ["User-agent: *", *(f"Disallow: {path}" for path in endless)]
    lines.append(f"Sitemap: {request.build_absolute_uri(reverse('sitemap'))}")
    return HttpResponse("\n".join(lines) + "\n", "text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ]
    content = {
        "name": "Mancala",
        "short_name": "Mancala",
        "description": _("Play Mancala at once, with no sign-up."),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#f7f0e4",
        "theme_color": "#f7f0e4",
        "icons": icons,
    }
    return JsonResponse(content, content_type="application/manifest+json")
