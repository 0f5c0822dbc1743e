from typing import Any

from django.db import migrations, models


def drop_unfinished_proofs(apps: Any, schema_editor: Any) -> None:
    proofs = apps.get_model("daily", "Proof").objects.using(schema_editor.connection.alias)
    proofs.filter(gain=None).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0004_plain_names"),
    ]

    operations = [
        migrations.RunPython(drop_unfinished_proofs, migrations.RunPython.noop),
        migrations.AlterField("proof", "gain", models.PositiveSmallIntegerField()),
        migrations.RemoveField("dailyboard", "leased_until"),
        migrations.RemoveField("proof", "leased_until"),
    ]
