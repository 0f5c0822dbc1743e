from django.urls import path

from . import views

app_name = "lessons"
urlpatterns = [
    path("", views.lesson, name="learn"),
    path("<int:number>/", views.lesson, name="learn"),
    path("oware/", views.oware, name="oware"),
    path("oware/<int:number>/", views.oware, name="oware"),
    path("tips/", views.tips, name="tips"),
    path("tips/<int:tip>/<int:number>/", views.exercise, name="exercise"),
]
