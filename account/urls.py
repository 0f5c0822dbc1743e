from django.urls import path

from . import views

app_name = "account"
urlpatterns = [
    path("", views.me, name="me"),
    path("badges/", views.badges, name="badges"),
    path("code/", views.code, name="code"),
    path("restore/", views.restore, name="restore"),
    path("export/", views.export, name="export"),
    path("delete/", views.delete, name="delete"),
]
