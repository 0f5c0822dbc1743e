from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("daily", "0003_count_streaks"),
    ]

    operations = [
        migrations.RenameField("dailyboard", "position", "start_text"),
        migrations.RenameField("dailyboard", "claimed_until", "leased_until"),
        migrations.RenameField("proof", "claimed_until", "leased_until"),
        # The groups app takes over these two tables, with their rows.
        migrations.AlterModelTable("group", "groups_group"),
        migrations.AlterModelTable("member", "groups_member"),
        migrations.SeparateDatabaseAndState(
            state_operations=[migrations.DeleteModel("Member"), migrations.DeleteModel("Group")]
        ),
    ]
