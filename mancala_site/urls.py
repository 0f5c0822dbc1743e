from django.conf.urls.i18n import i18n_patterns
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path
from django.views.i18n import set_language

import pages.views
from groups.views import joining

from . import views
from .http import errors

urlpatterns = [
    path("", include("games.urls")),
    path("daily/", include("daily.urls")),
    path("groups/", include("groups.urls")),
    path("join/", joining.by_code, name="join"),
    path("friend/", include("friends.urls")),
    path("me/", include("account.urls")),
    path("notifications/", include("notifications.urls")),
    path("solitaire/", include("solitaire.urls")),
    path("", include("analysis.urls")),
    path("", include("offline.urls")),
    path("", include("pages.urls")),
    *i18n_patterns(path("", include("pages.urls", namespace="in_language"))),
    path("help/", pages.views.help_page, name="help"),
    path("learn/", include("pages.lessons.urls")),
    path("puzzles/", include("puzzles.urls")),
    path("language/", set_language, name="set_language"),
    path("healthz", views.healthz, name="healthz"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("sitemap.xml", sitemap, {"sitemaps": views.SITEMAPS}, name="sitemap"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
