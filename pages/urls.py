from django.urls import path

from . import views

app_name = "pages"
urlpatterns = [
    path("how-to-play/", views.how_to_play, name="how_to_play"),
    path("oware/", views.oware, name="oware"),
    path("avalanche/", views.avalanche, name="avalanche"),
    path("which-mancala/", views.which_mancala, name="which_mancala"),
    path("teachers/", views.teachers, name="teachers"),
    path("faq/", views.faq, name="faq"),
]
