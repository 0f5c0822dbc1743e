from django.urls import path

from . import views

app_name = "lessons"
urlpatterns = [
    path("", views.lesson, name="learn"),
    path("<int:number>/", views.lesson, name="learn"),
    path("tips/", views.tips, name="tips"),
    path("tips/<int:tip>/<int:number>/", views.exercise, name="exercise"),
]
