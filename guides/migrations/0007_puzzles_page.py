import django.db.models.deletion
from django.db import migrations, models

import guides.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("guides", "0006_daily_page"),
        ("wagtailcore", "0097_baselogentry_uuid_action_timestamp_indexes"),
    ]

    operations = [
        migrations.CreateModel(
            name="PuzzlesPage",
            fields=[
                (
                    "page_ptr",
                    models.OneToOneField(
                        auto_created=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        parent_link=True,
                        primary_key=True,
                        serialize=False,
                        to="wagtailcore.page",
                    ),
                ),
                ("body", guides.models.fields.BlocksField([], blank=True, verbose_name="article")),
                (
                    "other_words",
                    models.TextField(
                        blank=True,
                        help_text="What readers might type in the site's search to find this, with commas between: stuck, no moves left. Readers don't see them.",
                        max_length=1000,
                        verbose_name="Other words for it",
                    ),
                ),
            ],
            options={
                "verbose_name": "puzzles page",
            },
            bases=("wagtailcore.page",),
        ),
    ]
