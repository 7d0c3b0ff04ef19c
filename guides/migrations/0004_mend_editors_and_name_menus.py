from django.conf import settings
from django.db import migrations


def mend_editors(apps, schema_editor):
    """An account made during the first start kept Editors from ever getting their rights."""
    model = apps.get_model
    groups, permissions = model("auth", "Group").objects, model("auth", "Permission").objects
    editors = groups.filter(name="Editors").exclude(permissions__codename="submit_translation")
    is_set_up = model("guides", "StarterItem").objects.exists()
    if not is_set_up or not editors or groups.filter(permissions__codename="publish_menu"):
        return
    [editors] = editors
    rights = ["submit_translation", "add_menu", "change_menu", "publish_menu", "change_label"]
    rights += ["change_identity", "add_redirect", "change_redirect", "delete_redirect"]
    editors.permissions.add(*permissions.filter(codename__in=rights))
    model("wagtailcore", "GroupPagePermission").objects.get_or_create(
        group=editors,
        page=model("wagtailcore", "Page").objects.get(depth=1),
        permission=permissions.get(codename="publish_page"),
    )
    for task in model("wagtailcore", "GroupApprovalTask").objects.filter(name="Editor"):
        task.groups.add(editors)


def name_menus(apps, schema_editor):
    """The admin calls a menu what its latest revision does, which was the site's name then."""
    revisions = apps.get_model("wagtailcore", "Revision").objects
    for menu in apps.get_model("guides", "Menu").objects.all():
        code = menu.locale.language_code
        name = dict(settings.LANGUAGES).get(code, code)
        revisions.filter(pk=menu.latest_revision_id).update(object_str=name)


class Migration(migrations.Migration):
    dependencies = [("guides", "0003_articles_labels_and_identity")]

    operations = [
        migrations.AlterModelOptions("guidepage", {"verbose_name": "article or guide"}),
        migrations.RunPython(mend_editors, migrations.RunPython.noop),
        migrations.RunPython(name_menus, migrations.RunPython.noop),
    ]
