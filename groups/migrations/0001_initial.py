import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.game


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0004_plain_names"),
        ("games", "0010_plain_names"),
    ]

    # The tables are there already: `daily` made them.
    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.CreateModel(
                    name="Group",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        (
                            "key",
                            models.CharField(
                                default=games.models.game.new_key, max_length=32, unique=True
                            ),
                        ),
                        (
                            "invitation",
                            models.CharField(
                                default=games.models.game.new_key, max_length=32, unique=True
                            ),
                        ),
                        ("name", models.TextField()),
                    ],
                ),
                migrations.CreateModel(
                    name="Member",
                    fields=[
                        (
                            "id",
                            models.BigAutoField(
                                auto_created=True,
                                primary_key=True,
                                serialize=False,
                                verbose_name="ID",
                            ),
                        ),
                        ("name", models.TextField()),
                        ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                        (
                            "group",
                            models.ForeignKey(
                                db_index=False,
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="members",
                                to="groups.group",
                            ),
                        ),
                        (
                            "player",
                            models.ForeignKey(
                                on_delete=django.db.models.deletion.CASCADE,
                                related_name="+",
                                to="games.player",
                            ),
                        ),
                    ],
                    options={
                        "ordering": ["pk"],
                        "constraints": [
                            models.UniqueConstraint(
                                fields=("group", "player"), name="one_membership"
                            )
                        ],
                    },
                ),
            ]
        ),
    ]
