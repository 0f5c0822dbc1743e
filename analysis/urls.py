from django.urls import path

from .views import board, hint, review

app_name = "analysis"
urlpatterns = [
    path("analysis/", board.board, name="board"),
    path("analysis/set-up/", board.set_up, name="set_up"),
    path("analysis/progress/", board.progress, name="progress"),
    path("analysis/play/", board.play_out, name="play_out"),
    path("api/v1/analyse", board.api, name="api"),
    path("hint/", hint.hint, name="hint"),
    path("hint/progress/", hint.progress, name="hint_progress"),
    path("review/<key:key>/", review.review, name="review"),
    path("review/<key:key>/work/", review.work, name="work"),
    path("review/<key:key>/try/<int:at>/", review.try_again, name="try_again"),
]
