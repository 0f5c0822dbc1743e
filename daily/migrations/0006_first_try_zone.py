from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("daily", "0005_no_leases")]

    operations = [
        migrations.AddField(
            model_name="firsttry",
            name="zone",
            field=models.CharField(blank=True, db_default="", default="", max_length=64),
        ),
    ]
