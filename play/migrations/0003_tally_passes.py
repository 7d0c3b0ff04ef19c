from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("play", "0002_totals_by_day")]

    operations = [
        migrations.RemoveConstraint(model_name="tally", name="play_one_tally"),
        migrations.AddField(
            model_name="tally", name="passes", field=models.PositiveSmallIntegerField(default=0)
        ),
        migrations.AddConstraint(
            model_name="tally",
            constraint=models.UniqueConstraint(
                fields=("day", "draw", "order", "passes", "kind", "coached"), name="play_one_tally"
            ),
        ),
    ]
