from django.urls import path

from . import views

app_name = "notifications"
urlpatterns = [
    path("", views.choices, name="choices"),
    path("on/", views.turn_on, name="turn_on"),
    path("off/", views.turn_off, name="turn_off"),
]
