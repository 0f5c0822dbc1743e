from django.urls import path

from .views import board, choices, events

app_name = "games"
urlpatterns = [
    path("", board.play, name="play"),
    path("events/", events.events, name="events"),
    path("resume/<key:key>/", board.resume, name="resume"),
    path("new/", choices.new_game, name="new_game"),
    path("settings/", choices.settings, name="settings"),
    path("settings/look/", choices.look, name="look"),
]
