from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_one_queue_and_changes")]

    operations = [
        migrations.AddField(
            model_name="player",
            name="row_on_right",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
