from django.urls import path

from . import views

app_name = "friends"
urlpatterns = [
    path("", views.invite, name="invite"),
    path("<key:key>/", views.match, name="match"),
    path("<key:key>/poll/", views.poll, name="poll"),
]
