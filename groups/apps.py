from django.apps import AppConfig


class GroupsConfig(AppConfig):
    name = "groups"

    def ready(self) -> None:
        from games.models import Kind
        from games.playing import clocks, play

        from .tournaments import games

        play.game_finished.connect(games.note_result, sender=Kind.TOURNAMENT)
        play.game_changed.connect(clocks.follow, sender=Kind.TOURNAMENT)
        play.game_changed.connect(games.tell_players, sender=Kind.TOURNAMENT)
