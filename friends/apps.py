from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "friends"

    def ready(self) -> None:
        from games.models import Kind
        from games.playing import clocks
        from games.playing.play import game_changed, game_finished

        from .seats import note_result

        game_finished.connect(note_result, sender=Kind.FRIEND)
        game_changed.connect(clocks.follow, sender=Kind.FRIEND)
