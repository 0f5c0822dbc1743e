from django.urls import path

from .views import learn, puzzle

app_name = "puzzles"
urlpatterns = [
    path("learn/", learn.lesson, name="learn"),
    path("learn/<int:number>/", learn.lesson, name="learn"),
    path("learn/tips/", learn.tips, name="tips"),
    path("learn/tips/<int:tip>/<int:number>/", learn.exercise, name="exercise"),
    path("puzzles/", puzzle.next_puzzle, name="next"),
    path("puzzles/themes/", puzzle.themes, name="themes"),
    path("puzzles/<int:number>/", puzzle.puzzle, name="puzzle"),
]
