from typing import Any

from django.db import migrations, models


def fill_in(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.exclude(resigned="").update(ending="resignation")
    games.filter(resigned="").exclude(winner="").update(ending="empty-row")
    # First tries that a merge had turned into practice were left without undo.
    games.filter(kind="practice", allows_undo=False).update(allows_undo=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="game",
            name="ending",
            field=models.CharField(blank=True, db_default="", default="", max_length=20),
        ),
        migrations.AddField(
            model_name="game",
            name="rules",
            field=models.CharField(db_default="kalah", default="kalah", max_length=20),
        ),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
    ]
