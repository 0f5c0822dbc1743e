from django.urls import path

from . import device_views, views

app_name = "account"
urlpatterns = [
    path("", views.me, name="me"),
    path("badges/", views.badges, name="badges"),
    path("code/", device_views.code, name="code"),
    path("restore/", device_views.restore, name="restore"),
    path("forget/", device_views.forget, name="forget"),
    path("sign-others-out/", device_views.sign_others_out, name="sign_others_out"),
    path("export/", views.export, name="export"),
    path("delete/", views.delete, name="delete"),
]
