from django.urls import path

from . import views

app_name = "offline"
urlpatterns = [
    path("offline/", views.notice, name="notice"),
    path("offline/kept/<slug:name>/", views.kept_page, name="kept_page"),
    path("offline/games/", views.games, name="games"),
    path("service-worker.js", views.service_worker, name="service_worker"),
]
