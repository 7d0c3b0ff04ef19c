"""Bulk actions that take one page at a time, so that a refused page holds up no other."""

from collections.abc import Callable, Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from wagtail.admin import messages
from wagtail.admin.views.pages.bulk_actions import (
    DeleteBulkAction,
    MoveBulkAction,
    PublishBulkAction,
)
from wagtail.models import Page


class Publish(PublishBulkAction):
    def execute_action(
        self, objects: list[Page], include_descendants: bool, user: Any
    ) -> tuple[int, int]:
        def publish(page: Page) -> None:
            if page.alias_of_id:
                raise ValidationError(_("An alias is published with its original."))
            (page.get_latest_revision() or page.save_revision(user=user)).publish(user=user)

        chosen = {page.pk for page in objects}
        below = {
            draft.pk: draft
            for page in (objects if include_descendants else [])
            for draft in page.get_descendants().not_live()
            if draft.pk not in chosen and self.check_perm(draft)
        }
        return _each(self.request, objects, publish), _each(self.request, below.values(), publish)


class Move(MoveBulkAction):
    def execute_action(self, objects: list[Page], destination: Page, user: Any) -> tuple[int, int]:
        def move(page: Page) -> None:
            page.move(Page.objects.get(pk=destination.pk), pos="last-child", user=user)

        return _each(self.request, objects, move), 0


class Delete(DeleteBulkAction):
    def execute_action(self, objects: list[Page], user: Any) -> Any:
        """Skip the pages that will be deleted with a chosen page above them."""
        tops = [page for page in objects if not any(map(page.is_descendant_of, objects))]
        return super().execute_action(tops, user=user)


def _each(request: HttpRequest, pages: Iterable[Page], act: Callable[[Page], None]) -> int:
    done = 0
    for page in pages:
        try:
            with transaction.atomic():
                act(Page.objects.get(pk=page.pk).specific)  # afresh, as it may have moved
            done += 1
        except ValidationError as error:
            names = {"title": page.draft_title, "cause": " ".join(error.messages)}
            edit = messages.button(
                reverse("wagtailadmin_pages:edit", args=[page.pk]), _("Open the page")
            )
            messages.error(request, _("“%(title)s” was left as it is. %(cause)s") % names, [edit])
    return done
