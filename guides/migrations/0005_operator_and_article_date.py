from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("guides", "0004_mend_editors_and_name_menus"),
    ]

    operations = [
        migrations.AddField(
            model_name="guidepage",
            name="date",
            field=models.DateField(
                blank=True,
                help_text="Leave it empty to use the day that the article was first published.",
                null=True,
                verbose_name="article's date",
            ),
        ),
        migrations.AddField(
            model_name="identity",
            name="operator_address",
            field=models.TextField(
                blank=True,
                help_text="Where readers can write: an email address, a postal address or both.",
                max_length=500,
                verbose_name="operator's address",
            ),
        ),
        migrations.AddField(
            model_name="identity",
            name="operator_name",
            field=models.CharField(
                blank=True,
                help_text="Who runs the site. The About and privacy pages show it.",
                max_length=200,
                verbose_name="operator's name",
            ),
        ),
    ]
