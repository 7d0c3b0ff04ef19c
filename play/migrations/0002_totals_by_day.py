import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("play", "0001_totals"),
    ]

    operations = [
        migrations.CreateModel(
            name="DayTotal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("day", models.DateField()),
                ("draw", models.PositiveSmallIntegerField()),
                ("language", models.CharField(max_length=100)),
                ("played", models.BigIntegerField(default=0)),
                ("won", models.BigIntegerField(default=0)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "draw", "language"), name="play_one_day_total"
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="receipt",
            name="day_total",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                to="play.daytotal",
            ),
        ),
    ]
