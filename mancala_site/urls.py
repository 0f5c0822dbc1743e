from django.contrib.sitemaps.views import sitemap
from django.urls import include, path

from . import errors, views

urlpatterns = [
    path("", include("games.urls")),
    path("daily/", include("daily.urls")),
    path("groups/", include("daily.groups.urls")),
    path("friend/", include("friends.urls")),
    path("me/", include("account.urls")),
    path("solitaire/", include("solitaire.urls")),
    path("", include("analysis.urls")),
    path("", include("pages.urls")),
    path("", include("puzzles.urls")),
    path("healthz", views.healthz, name="healthz"),
    path("offline/", views.offline, name="offline"),
    path("service-worker.js", views.service_worker, name="service_worker"),
    path("robots.txt", views.robots),
    path("favicon.ico", views.favicon),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": views.PublicPages}}, name="sitemap"),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
