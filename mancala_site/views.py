"""Addresses that machines read."""

from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

import pages.urls
from games.models import Player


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
    icons = [_picture(f"icon-{size}.png", size, size) for size in (192, 512)]
    icons += [
        _picture(f"maskable-{size}.png", size, size) | {"purpose": "maskable"}
        for size in (192, 512)
    ]
    board = {"label": _("The board")}
    screenshots = [
        _picture("screenshot-narrow.webp", 720, 1480) | board | {"form_factor": "narrow"},
        _picture("screenshot-wide.webp", 1366, 768) | board | {"form_factor": "wide"},
    ]
    shortcuts = [
        {"name": _("Play"), "url": reverse("games:play")},
        {"name": _("Daily"), "url": reverse("daily:today")},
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
        "screenshots": screenshots,
        "shortcuts": shortcuts,
    }
    return JsonResponse(content, content_type="application/manifest+json")


def _picture(name: str, width: int, height: int) -> dict[str, str]:
    kind = name.rpartition(".")[2]
    return {"src": static(f"img/{name}"), "sizes": f"{width}x{height}", "type": f"image/{kind}"}
