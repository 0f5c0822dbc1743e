"""The pages that a browser keeps, and their files.

They hold nothing of any player but a theme and a language, so each is drawn once for everyone.
"""

import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.cache import cache
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation

from games.models import Player
from pages.views import house_rules

from . import kit

TEMPLATES = {
    "notice": "offline/notice.html",
    "board": "offline/board.html",
    "rules": "pages/how_to_play.html",
    "oware": "pages/oware.html",
    "avalanche": "pages/avalanche.html",
}
_STANDS_IN_FOR = {
    "notice": ["offline:notice"],
    "board": ["games:play", "games:new_game"],
    "rules": ["pages:how_to_play", "help"],
    "oware": ["pages:oware"],
    "avalanche": ["pages:avalanche"],
}
_UNLINKED_FILES = ["js/**/*.js", "img/grain*.webp"]
"""Scripts and styles ask for these, so no page names them all."""


def edition() -> str:
    """It changes with any script or style. It is empty while files are not named by content."""
    return "" if settings.DEBUG else str(getattr(staticfiles_storage, "manifest_hash", ""))


@dataclass(frozen=True, slots=True)
class KeptPages:
    theme: str
    language: str

    def address(self, route: str, *arguments: str) -> str:
        query = {"theme": self.theme, "language": self.language, "edition": edition()}
        return reverse(route, args=arguments, query=query)

    def page(self, name: str) -> str:
        return str(cache.get_or_set(self._key(name), lambda: self._draw(name)))

    def worker(self) -> str:
        return str(cache.get_or_set(self._key("worker"), self._write_worker))

    def _key(self, name: str) -> str:
        return f"offline:{name}:{self.theme}:{self.language}"

    def _draw(self, name: str) -> str:
        context = {
            "player": Player(theme=self.theme),
            "house_rules": house_rules(),
            "address": reverse("games:play"),
            "kept_for": reverse(_STANDS_IN_FOR[name][0]),
        }
        with translation.override(self.language):
            if name == "board":
                context |= kit.context(edition())
            return render_to_string(TEMPLATES[name], context)

    def _write_worker(self) -> str:
        pages = "".join(map(self.page, TEMPLATES))
        linked = re.findall(rf'(?:href|src)="({settings.STATIC_URL}[^"#]+)', pages)
        folder = Path(settings.STATICFILES_DIRS[0])
        unlinked = [file for pattern in _UNLINKED_FILES for file in folder.glob(pattern)]
        files = {*linked, *(static(file.relative_to(folder).as_posix()) for file in unlinked)}
        digest = hashlib.sha256(f"{edition()} {pages}".encode()).hexdigest()
        kept = {
            "cache": f"kept-{digest[:16]}",
            "notice": self.address("offline:kept_page", "notice"),
            "pages": {
                reverse(route): self.address("offline:kept_page", name)
                for name, routes in _STANDS_IN_FOR.items()
                for route in routes
            },
            "files": sorted(files),
            "are_files_fixed": bool(edition()),
        }
        context = {"kept": json.dumps(kept), "languages": settings.LANGUAGES}
        return render_to_string("offline/service_worker.js", context)
