from django.urls import path

from . import views

app_name = "puzzles"
urlpatterns = [
    path("", views.next_puzzle, name="next"),
    path("round/", views.end_of_round, name="round"),
    path("themes/", views.themes, name="themes"),
    path("<int:number>/", views.puzzle, name="puzzle"),
]
