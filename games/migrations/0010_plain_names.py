from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_sign_outs"),
    ]

    operations = [
        migrations.RenameModel("Allowance", "RateCounter"),
        migrations.RenameField("game", "start", "start_text"),
        migrations.RenameField("game", "position", "position_text"),
        migrations.RenameField("player", "claim", "csrf_digest"),
        migrations.RenameField("search", "in_hand_until", "leased_until"),
        # Both follow from a game's kind.
        migrations.RemoveField("game", "allows_undo"),
        migrations.RemoveField("game", "allows_hints"),
    ]
