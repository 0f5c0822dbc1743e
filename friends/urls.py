from django.urls import path

from .views import company, friends, match, removing

app_name = "friends"
urlpatterns = [
    path("", friends.friends, name="friends"),
    path("<key:key>/", match.match, name="match"),
    path("<key:key>/poll/", match.poll, name="poll"),
    path("<key:key>/whose/", match.whose, name="whose"),
    path("<key:key>/company/", company.company, name="company"),
    path("<key:key>/remove/", removing.remove, name="remove"),
    path("<key:key>/bring-back/", removing.bring_back, name="bring_back"),
]
