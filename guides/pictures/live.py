"""A picture has no drafts: changing it changes at once every page that shows it."""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from wagtail.log_actions import get_active_log_context
from wagtail.models import Page, Revision
from wagtail.permissions import page_permission_policy

from guides.models import Identity


def check_may_change(instance: Any, **details: Any) -> None:
    user = get_active_log_context().user
    if user and not page_permission_policy.user_has_permission(user, "publish"):
        scheduled = Revision.page_revisions.filter(approved_go_live_at__isnull=False)
        pages = [*Page.objects.live().specific(), *(each.as_object() for each in scheduled)]
        if any(_shows(each, instance.pk) for each in [Identity.current(), *pages]):
            raise ValidationError(
                _(
                    "“%(title)s” is on a published or scheduled page, so only an editor can change "
                    "or delete it. Upload a new picture and choose it in a draft."
                )
                % {"title": instance.title}
            )


def _shows(holder: Any, image_id: int) -> bool:
    chosen = [getattr(holder, f"{field}_id", None) for field in ("share_picture", "logo", "icon")]
    blocks = holder.body.raw_data if hasattr(holder, "body") else []
    chosen += [block["value"]["image"] for block in blocks if block["type"] == "image"]
    return image_id in chosen
