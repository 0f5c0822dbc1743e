from datetime import timedelta

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery
from django.db.models.functions import Coalesce


def count_streaks(apps: Apps, schema_editor: object) -> None:
    tries = apps.get_model("daily", "FirstTry").objects.exclude(score=None)
    # Day by day, each finished try continues its player's try of the day before.
    for day in tries.order_by("board").values_list("board", flat=True).distinct():
        before = tries.filter(board=day - timedelta(days=1))
        streak = Subquery(before.filter(player=OuterRef("player")).values("streak"))
        tries.filter(board=day).update(streak=Coalesce(streak, 0) + 1)


class Migration(migrations.Migration):
    dependencies = [("daily", "0002_proofs_and_groups")]

    operations = [migrations.RunPython(count_streaks, migrations.RunPython.noop)]
