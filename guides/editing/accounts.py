"""Who may edit, and how they get an account."""

from collections.abc import Iterable

from django.contrib.auth.models import Group, Permission, User
from wagtail.models import (
    Collection,
    GroupApprovalTask,
    GroupCollectionPermission,
    GroupPagePermission,
    Page,
    Workflow,
    WorkflowPage,
    WorkflowTask,
)

EDITORS, WRITERS = "Editors", "Writers"
REVIEWER = "Editor"  # as in "Submit to Editor": one word for both languages

_WRITING = [
    "wagtailadmin.access_admin",
    "simple_translation.submit_translation",
    "wagtailcore.add_page",
    "wagtailcore.change_page",
    "wagtailimages.add_image",
    "wagtailimages.choose_image",
]
_EDITING = [
    *_WRITING,
    "wagtailcore.publish_page",
    "wagtailimages.change_image",
    "guides.add_menu",
    "guides.change_menu",
    "guides.publish_menu",
    "wagtailredirects.add_redirect",
    "wagtailredirects.change_redirect",
    "wagtailredirects.delete_redirect",
]
_LABELS_AND_IDENTITY = ["guides.change_label", "guides.change_identity"]


def create_editors_group() -> None:
    """Replace Wagtail's two sample groups with one that can change all text and nothing else."""
    Group.objects.filter(name__in=[EDITORS, "Moderators"], user=None).delete()
    _grant(Group.objects.get_or_create(name=EDITORS)[0], _EDITING)


def set_up_workflow() -> None:
    """Add Writers, who submit. Groups that publish also approve, and edit labels and identity."""
    if not Group.objects.filter(name=WRITERS).exists():
        _grant(Group.objects.create(name=WRITERS), _WRITING)
    for group in Group.objects.filter(permissions=_permission("guides.publish_menu")):
        _grant(group, _LABELS_AND_IDENTITY)
    # Wagtail's sample workflow waits for its Moderators group, which this site doesn't have.
    Workflow.objects.filter(workflow_states=None).delete()
    GroupApprovalTask.objects.filter(task_states=None).delete()
    task = GroupApprovalTask.objects.create(name=REVIEWER)
    publishing = _permission("wagtailcore.publish_page")
    task.groups.set(Group.objects.filter(page_permissions__permission=publishing))
    workflow = Workflow.objects.create(name=REVIEWER)
    WorkflowTask.objects.create(workflow=workflow, task=task, sort_order=0)
    WorkflowPage.objects.get_or_create(
        page=Page.get_first_root_node(), defaults={"workflow": workflow}
    )


def first_account_advice(command: str) -> str:
    """What `serve` prints while nobody can log in. `command` is how the operator runs the site."""
    if User.objects.filter(is_active=True).exists():
        return ""
    return f"To edit the pages at /admin/, create an account: {command} addeditor NAME --admin"


def _grant(group: Group, rights: Iterable[str]) -> None:
    # At the root, so that the rights cover the home page of a language added later.
    pages, images = Page.get_first_root_node(), Collection.get_first_root_node()
    for name in rights:
        right = {"group": group, "permission": _permission(name)}
        if name.endswith("_page"):
            GroupPagePermission.objects.get_or_create(page=pages, **right)
        elif name.endswith("_image"):
            GroupCollectionPermission.objects.get_or_create(collection=images, **right)
        else:
            group.permissions.add(_permission(name))


def _permission(name: str) -> Permission:
    app_label, codename = name.split(".")
    return Permission.objects.get(content_type__app_label=app_label, codename=codename)
