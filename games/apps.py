from django.apps import AppConfig

from . import converters


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        converters.register()
