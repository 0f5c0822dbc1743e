from django.urls import path

from .views import group, joining, seat, settings, tournament

_TOURNAMENT = "<key:key>/tournament/<int:number>/"

app_name = "groups"
urlpatterns = [
    path("", group.groups, name="groups"),
    path("call/", seat.call, name="call"),
    path("join/<key:invitation>/", joining.by_link, name="join"),
    path("<key:key>/", group.group, name="group"),
    path("<key:key>/code/", joining.show_code, name="code"),
    path("<key:key>/challenge/", group.challenge, name="challenge"),
    path("<key:key>/accept/", group.accept, name="accept"),
    path("<key:key>/decline/", group.decline, name="decline"),
    path("<key:key>/settings/", settings.settings, name="settings"),
    path("<key:key>/switches/", settings.switches, name="switches"),
    path("<key:key>/your-name/", settings.your_name, name="your_name"),
    path("<key:key>/correct-name/", settings.correct_name, name="correct_name"),
    path("<key:key>/hand-on/", settings.hand_on, name="hand_on"),
    path("<key:key>/leave/", settings.leave, name="leave"),
    path("<key:key>/remove/", settings.remove, name="remove"),
    path("<key:key>/replace-link/", settings.replace_link, name="replace_link"),
    path("<key:key>/delete/", settings.delete, name="delete"),
    path("<key:key>/play/", seat.seat, name="seat"),
    path("<key:key>/take-part/", seat.take_part, name="take_part"),
    path("<key:key>/watch/<key:game>/", seat.watch, name="watch"),
    path("<key:key>/tournament/", tournament.new, name="new_tournament"),
    path(_TOURNAMENT, tournament.desk, name="tournament"),
    path(f"{_TOURNAMENT}corrections/", tournament.corrections, name="corrections"),
    path(f"{_TOURNAMENT}projector/", tournament.projector, name="projector"),
    path(f"{_TOURNAMENT}results.csv", tournament.download, name="download"),
]
