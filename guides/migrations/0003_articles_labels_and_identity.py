import django.db.models.deletion
from django.db import migrations, models

import guides.models.fields


class Migration(migrations.Migration):
    dependencies = [
        ("guides", "0002_other_words_and_missed_searches"),
        ("wagtailcore", "0097_baselogentry_uuid_action_timestamp_indexes"),
        ("wagtailimages", "0027_image_description"),
    ]

    operations = [
        migrations.CreateModel(
            name="IndexPage",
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
                "verbose_name": "list of articles",
            },
            bases=("wagtailcore.page",),
        ),
        migrations.AddField(
            model_name="guidepage",
            name="byline",
            field=models.CharField(
                blank=True,
                help_text="Who wrote it, if you want to say.",
                max_length=100,
                verbose_name="byline",
            ),
        ),
        migrations.AddField(
            model_name="guidepage",
            name="share_picture",
            field=models.ForeignKey(
                blank=True,
                help_text="Shown with a shared link. Best at 1200 × 630 pixels.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="wagtailimages.image",
                verbose_name="share picture",
            ),
        ),
        migrations.CreateModel(
            name="Identity",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "name",
                    models.CharField(
                        blank=True,
                        help_text="In the header, on the installed app and in shared links. While it is empty, each language uses the name in its menu.",
                        max_length=40,
                        verbose_name="site name",
                    ),
                ),
                (
                    "search_console_token",
                    models.CharField(
                        blank=True,
                        help_text="Proves to Google that this site is yours. Paste the HTML tag that it gives.",
                        max_length=300,
                        verbose_name="Search Console token",
                    ),
                ),
                (
                    "icon",
                    models.ForeignKey(
                        blank=True,
                        help_text="On the browser's tab and the phone's home screen. It is cut square.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="wagtailimages.image",
                        verbose_name="app icon",
                    ),
                ),
                (
                    "logo",
                    models.ForeignKey(
                        blank=True,
                        help_text="Beside the name in the header, which is dark green.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="wagtailimages.image",
                        verbose_name="logo",
                    ),
                ),
                (
                    "share_picture",
                    models.ForeignKey(
                        blank=True,
                        help_text="Shown with a shared link. Best at 1200 × 630 pixels.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="wagtailimages.image",
                        verbose_name="share picture",
                    ),
                ),
            ],
            options={
                "verbose_name": "site identity",
            },
        ),
        migrations.CreateModel(
            name="Label",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("language", models.CharField(max_length=100)),
                ("key", models.TextField()),
                ("text", models.TextField()),
            ],
            options={
                "verbose_name": "label",
                "verbose_name_plural": "labels",
                "default_permissions": ["change"],
                "constraints": [
                    models.UniqueConstraint(fields=("language", "key"), name="one_wording")
                ],
            },
        ),
    ]
