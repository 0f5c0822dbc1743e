from django.urls import path

from . import views

app_name = "daily"
urlpatterns = [
    path("", views.board, name="today"),
    path("results/", views.results, name="results"),
    path("results/<day>/", views.results, name="results"),
    path("archive/", views.archive, name="archive"),
    path("archive/<month>/", views.archive, name="archive"),
    path("<day>/", views.board, name="board"),
    path("<day>/outcome/", views.outcome, name="outcome"),
    path("<day>/best-possible/", views.best_possible, name="best_possible"),
    path("<day>/best/", views.best_line, name="best"),
]
