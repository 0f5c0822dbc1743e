from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "notifications"

    def ready(self) -> None:
        from friends import rematches
        from games.models import Kind
        from games.playing import play

        from . import outbox

        play.game_changed.connect(outbox.tell_of_move, sender=Kind.FRIEND)
        play.game_finished.connect(outbox.tell_of_result, sender=Kind.FRIEND)
        rematches.challenged.connect(outbox.tell_of_challenge)
        rematches.accepted.connect(outbox.tell_of_move)
