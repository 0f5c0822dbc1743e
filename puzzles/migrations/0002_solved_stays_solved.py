"""Until now, a later miss put a solved puzzle back among the missed ones."""

from django.apps.registry import Apps
from django.db import migrations


def solve_again(apps: Apps, schema_editor: object) -> None:
    apps.get_model("puzzles", "Attempt").objects.filter(was_solved=True).update(is_missed=False)


class Migration(migrations.Migration):
    dependencies = [("puzzles", "0001_initial")]

    operations = [migrations.RunPython(solve_again, migrations.RunPython.noop)]
