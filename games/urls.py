from django.urls import path

from . import views

app_name = "games"
urlpatterns = [
    path("", views.play, name="play"),
    path("new/", views.new_game, name="new_game"),
    path("record/", views.record, name="record"),
    path("resume/<key:key>/", views.resume, name="resume"),
    path("settings/", views.settings, name="settings"),
    path("settings/sound/", views.sound, name="sound"),
    path("settings/saved/", views.keep_or_restart, name="keep_or_restart"),
]
