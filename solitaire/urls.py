from django.urls import path

from . import teacher_views, views

app_name = "solitaire"
urlpatterns = [
    path("", views.play, name="play"),
    path("discover/", views.discover, name="discover"),
    path("knott/", views.knott, name="knott"),
    path("schroeder/", views.schroeder, name="schroeder"),
    path("endings/", views.endings, name="endings"),
    path("about/", views.about, name="about"),
    path("teachers/", teacher_views.teachers, name="teachers"),
    path("worksheet/", teacher_views.worksheet, name="worksheet"),
]
