from django.urls import path

from .views import board, results, review

app_name = "daily"
urlpatterns = [
    path("", board.board, name="today"),
    path("results/", results.results, name="results"),
    path("results/<day>/", results.results, name="results"),
    path("archive/", results.archive, name="archive"),
    path("archive/<month>/", results.archive, name="archive"),
    path("review/<key:key>/", review.review, name="review"),
    path("review/<key:key>/line/<int:number>/", review.better_line, name="better_line"),
    path("<day>/", board.board, name="board"),
    path("<day>/best-possible/", board.best_possible, name="best_possible"),
    path("<day>/still-possible/", board.still_possible, name="still_possible"),
    path("<day>/best/", review.best_line, name="best"),
]
