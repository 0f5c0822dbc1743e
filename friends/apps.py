from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "friends"

    def ready(self) -> None:
        from games.models import Kind
        from games.playing.play import game_finished

        from .seats import note_result

        game_finished.connect(note_result, sender=Kind.FRIEND)
