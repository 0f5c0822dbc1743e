from typing import Any

from django.db import migrations, models


def drop_the_unkeyed_hashes(apps: Any, schema_editor: Any) -> None:
    alias = schema_editor.connection.alias
    apps.get_model("games", "Allowance").objects.using(alias).all().delete()
    apps.get_model("games", "Search").objects.using(alias).update(asker="")


def keep_the_counts_out_of_the_wal(apps: Any, schema_editor: Any) -> None:
    """So they reach no replica, base backup or archive. A crash only starts them again."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE games_allowance SET UNLOGGED")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_house_rules_and_starts"),
    ]

    operations = [
        migrations.RunPython(drop_the_unkeyed_hashes, migrations.RunPython.noop),
        migrations.RunPython(keep_the_counts_out_of_the_wal, migrations.RunPython.noop),
        migrations.AddField(
            model_name="allowance",
            name="secret",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("kind", "friend"), ("winner", "")),
                fields=["north", "created_at"],
                name="open_friend_games",
            ),
        ),
    ]
