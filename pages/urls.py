from django.urls import path

from . import views

app_name = "pages"
urlpatterns = [
    path("how-to-play/", views.how_to_play, name="how_to_play"),
    path("faq/", views.faq, name="faq"),
]
