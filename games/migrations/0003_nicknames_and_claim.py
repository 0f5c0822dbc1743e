from typing import Any

from django.db import migrations, models


def name_the_seats(apps: Any, schema_editor: Any) -> None:
    """A game by link keeps the nicknames that it has been showing."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    for seat in ("south", "north"):
        seated = apps.get_model("games", "Player").objects.filter(pk=models.OuterRef(seat))
        nickname = {f"{seat}_nickname": models.Subquery(seated.values("nickname"))}
        games.filter(kind="friend").exclude(**{seat: None}).update(**nickname)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_rules_and_ending"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="north_nickname",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="game",
            name="south_nickname",
            field=models.TextField(blank=True, db_default="", default=""),
        ),
        migrations.AddField(
            model_name="player",
            name="claim",
            field=models.CharField(
                blank=True, editable=False, max_length=64, null=True, unique=True
            ),
        ),
        migrations.RunPython(name_the_seats, migrations.RunPython.noop),
    ]
