"""Tells writers and editors where a review stands. Wagtail only says "updated", or nothing."""

from typing import Any

from django.contrib.messages import get_messages
from django.db import connection
from django.db.models import Q
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from wagtail.admin import messages
from wagtail.models import Page, WorkflowState

from .refusals import editors_language, is_editing, leave_for


class WorkflowMiddleware(MiddlewareMixin):
    """Belongs inside the middleware that makes an edit one transaction."""

    def process_view(self, request: Any, view: Any, args: Any, kwargs: Any) -> HttpResponse | None:
        """Answer a decision that comes too late, as a double click's or a second tab's does."""
        if not is_editing(request) or "page_id" not in kwargs:
            return None
        is_cancelling = "action-cancel-workflow" in request.POST
        from_editor = is_cancelling or "action-workflow-action" in request.POST
        if not from_editor and "task_state_id" not in kwargs:  # a decision, or its dialog
            return None
        pages = Page.objects.select_for_update() if request.method == "POST" else Page.objects
        page = get_object_or_404(pages, pk=kwargs["page_id"])
        if not (review := page.workflow_states.order_by("created_at").last()):
            return None
        from_dashboard = request.resolver_match.url_name == "workflow_action"
        is_resent = from_dashboard and kwargs["task_state_id"] != review.current_task_state_id
        if review.status == WorkflowState.STATUS_IN_PROGRESS and not is_resent:
            request.review = review
            return None
        if is_cancelling and review.is_active:
            return None
        with editors_language(request):
            list(get_messages(request))  # the editor's dialog has said it already
            messages.warning(request, _too_late(review) % {"title": page.draft_title})
        return leave_for(request, "wagtailadmin_home")

    def process_response(self, request: Any, response: HttpResponseBase) -> HttpResponseBase:
        went_well = response.status_code < 400 and not connection.needs_rollback
        if hasattr(request, "review") and went_well:
            _announce(request, WorkflowState.objects.get(pk=request.review.pk))
        return response


def _too_late(review: WorkflowState) -> str:
    match review.status:
        case WorkflowState.STATUS_IN_PROGRESS:
            return _("“%(title)s” has been submitted again. Read the new version first.")
        case WorkflowState.STATUS_APPROVED:
            return _("“%(title)s” is already approved.")
        case WorkflowState.STATUS_NEEDS_CHANGES:
            return _("“%(title)s” has already been sent back for changes.")
    return _("“%(title)s” is no longer in review.")


def _announce(request: Any, review: WorkflowState) -> None:
    page = review.content_object
    with editors_language(request):
        if review.status == WorkflowState.STATUS_NEEDS_CHANGES:
            text = _("“%(title)s” was sent back for changes.")
        elif review.status != WorkflowState.STATUS_APPROVED:
            return
        elif page.approved_schedule:
            text = _("“%(title)s” was approved, and will be published as scheduled.")
        else:
            text = _("“%(title)s” was approved and published.")
        list(get_messages(request))  # reading Wagtail's own message discards it
        messages.success(request, text % {"title": page.draft_title})


def sent_back_to(user: Any) -> list[WorkflowState]:
    """The reviews in which an editor asked for changes to a page that this user wrote or sent."""
    own = [str(pk) for pk in Page.objects.filter(owner=user).values_list("pk", flat=True)]
    reviews = WorkflowState.objects.filter(status=WorkflowState.STATUS_NEEDS_CHANGES)
    return list(reviews.filter(Q(requested_by=user) | Q(object_id__in=own)))
