from django.db import migrations


class Migration(migrations.Migration):
    """Pages ask again for whatever they were waiting for."""

    dependencies = [
        ("games", "0010_plain_names"),
    ]

    operations = [
        migrations.DeleteModel("Search"),
        migrations.RunSQL(
            "DROP TABLE IF EXISTS django_tasks_database_dbtaskresult", migrations.RunSQL.noop
        ),
    ]
