from django.apps import AppConfig


class DailyConfig(AppConfig):
    name = "daily"

    def ready(self) -> None:
        from games.models import Kind
        from games.playing.play import game_finished

        from .tries import record_score

        game_finished.connect(record_score, sender=Kind.DAILY)
