from django.urls import path

from . import views

app_name = "groups"
urlpatterns = [
    path("", views.groups, name="groups"),
    path("join/<key:invitation>/", views.join, name="join"),
    path("<key:key>/", views.group, name="group"),
    path("<key:key>/settings/", views.settings, name="settings"),
    path("<key:key>/your-name/", views.your_name, name="your_name"),
    path("<key:key>/leave/", views.leave, name="leave"),
    path("<key:key>/remove/", views.remove, name="remove"),
    path("<key:key>/replace-link/", views.replace_link, name="replace_link"),
    path("<key:key>/delete/", views.delete, name="delete"),
]
