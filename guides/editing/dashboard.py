from collections import defaultdict
from typing import Any

from django.conf import settings
from wagtail.admin.ui.components import Component
from wagtail.permissions import page_permission_policy

from guides.models import Identity

from .mail import failed_this_week
from .schedule import failures
from .translations import outdated_translations
from .workflow import sent_back_to

MOST_PAGES = 100


def _editable_by(user: Any) -> Any:
    return page_permission_policy.instances_user_has_permission_for(user, "change")


class PagesPanel(Component):
    """The pages with their translations side by side, each one click from its editor."""

    name = "pages"
    order = 230  # after the pages that await review
    template_name = "guides/editing/pages_panel.html"

    def get_context_data(self, parent_context: Any) -> dict[str, Any]:
        pages = _editable_by(parent_context["request"].user)
        versions: dict[object, dict[str, Any]] = defaultdict(dict)
        for page in pages.filter(depth__gt=1).select_related("locale").order_by("path"):
            versions[page.translation_key][page.locale.language_code] = page
        rows = [[row.get(code) for code, _ in settings.LANGUAGES] for row in versions.values()]
        return {
            "languages": [name for _, name in settings.LANGUAGES],
            "rows": rows[:MOST_PAGES],
            "outdated": [row.translation for row in outdated_translations()],
        }


class NoticesPanel(Component):
    """What needs attention: no operator, failed schedules, unsent mail, and pages sent back."""

    name = "notices"
    order = 10
    template_name = "guides/editing/notices_panel.html"

    def get_context_data(self, parent_context: Any) -> dict[str, Any]:
        user = parent_context["request"].user
        identity = Identity.current()
        is_named = identity.operator_name and identity.operator_address
        return {
            "no_operator": not is_named and user.has_perm("guides.change_identity"),
            "failures": failures(_editable_by(user)),
            "unsent": user.is_superuser and failed_this_week(),
            "sent_back": sent_back_to(user),
        }
