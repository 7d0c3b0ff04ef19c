"""What the project adds to Wagtail's admin."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext_lazy as _
from wagtail import hooks
from wagtail.admin import messages
from wagtail.admin.menu import MenuItem
from wagtail.models import Page
from wagtail.snippets.models import register_snippet

from .editing import bulk
from .editing.dashboard import NoticesPanel, PagesPanel
from .editing.mail import MAIL_FAILED
from .editing.menus import MenuViewSet
from .editing.readers import ReadersPanel
from .editing.schedule import FAILED
from .editing.translations import TRANSLATED, OutdatedTranslationsView
from .models import GamePage
from .starter.install import OFFERED, has_offer_on_top

register_snippet(MenuViewSet)
for action in (bulk.Publish, bulk.Move, bulk.Delete):
    hooks.register("register_bulk_action", action, order=1)  # after Wagtail's, to replace it


@hooks.register("register_admin_urls")
def report_urls() -> list[URLPattern]:
    view = OutdatedTranslationsView
    results = view.as_view(results_only=True)
    return [
        path("reports/translations/", view.as_view(), name=view.index_url_name),
        path("reports/translations/results/", results, name=view.index_results_url_name),
    ]


@hooks.register("register_reports_menu_item")
def report_menu_item() -> MenuItem:
    view = OutdatedTranslationsView
    url = reverse(view.index_url_name)
    return MenuItem(view.page_title, url, name="translations", icon_name="globe", order=100)


@hooks.register("construct_homepage_panels")
def dashboard(request: HttpRequest, panels: list[Any]) -> None:
    panels.extend([NoticesPanel(), PagesPanel(), ReadersPanel()])


class NoDocuments:
    """The site takes no document uploads, yet every admin page asks for their API's address."""

    model = type(None)

    @classmethod
    def get_urlpatterns(cls) -> list[URLPattern]:
        return [path("", lambda request: HttpResponseNotFound(), name="listing")]


@hooks.register("construct_admin_api")
def stand_in_for_documents(router: Any) -> None:
    router.register_endpoint("documents", NoDocuments)


@hooks.register("register_log_actions")
def history_entries(actions: Any) -> None:
    actions.register_action(OFFERED, _("New starter text"), _("An upgrade offered new text"))
    actions.register_action(TRANSLATED, _("Translation"), _("Started as a translation"))
    actions.register_action(FAILED, _("Failed schedule"), _("The schedule could not be followed"))
    actions.register_action(MAIL_FAILED, _("Failed email"), _("An email could not be sent"))


@hooks.register("before_copy_page")
def refuse_to_copy_a_game_page(request: HttpRequest, page: Page) -> HttpResponse | None:
    """A hook, since taking away the permission to copy would forbid translating too."""
    if page.specific_class is not GamePage:
        return None
    messages.error(request, _("A game page can be translated, but not copied."))
    return redirect("wagtailadmin_home")


@hooks.register("before_edit_page")
def explain_offered_draft(request: HttpRequest, page: Page) -> None:
    if request.method == "GET" and has_offer_on_top(page):
        text = _(
            "This draft is new text that came with an upgrade. Your own text is unchanged: "
            "find it in History."
        )
        history = messages.button(
            reverse("wagtailadmin_pages:history", args=[page.pk]), _("History")
        )
        messages.warning(request, text, buttons=[history])
