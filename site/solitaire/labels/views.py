"""The admin's screens: find a label, and reword it."""

import re
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.http import urlencode
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from django.views.generic import FormView
from wagtail.admin import messages
from wagtail.admin.ui.tables import Column, TitleColumn
from wagtail.admin.views.generic.base import BaseListingView, WagtailAdminTemplateMixin
from wagtail.admin.views.generic.permissions import PermissionCheckedMixin
from wagtail.permission_policies import ModelPermissionPolicy

from guides.addresses import active_language, languages
from guides.models import Label

from .form import LabelForm
from .live import stored_labels
from .messages import Message, players_messages
from .wording import PLACEHOLDER


@dataclass(frozen=True)
class Row:
    message: Message
    reworded: dict[str, str]  # by language

    def text(self, language: str) -> str:
        return self.reworded.get(language) or self.message.originals.get(language, "")

    @property
    def status(self) -> Any:
        if not self.message.originals:
            return _("No longer used")
        return _("Reworded") if self.reworded else ""

    def distance(self, query: str) -> tuple[int, int] | None:
        """A sort key for search results, lowest for the best match; None if it doesn't match."""
        typed, found = _words(query), []
        for text in (*self.reworded.values(), *self.message.originals.values()):
            fixed = _words(PLACEHOLDER.sub(" ", text))
            if all(word in text.casefold() for word in typed):
                found.append((0, len(text)))
            # An editor may type what the site shows: "Deal 41" for the label "Deal %(n)s".
            elif PLACEHOLDER.search(text) and fixed and fixed <= typed:
                found.append((1, -len(fixed)))
        return min(found, default=None)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def rows() -> list[Row]:
    """Every label, the reworded first. Those include any that this release no longer uses."""
    labels, known = stored_labels(), players_messages()
    keys = dict.fromkeys([*(key for texts in labels.values() for key in texts), *known])
    return [
        Row(
            known.get(key) or Message(key, {}),
            {language: texts[key] for language, texts in labels.items() if key in texts},
        )
        for key in keys
    ]


class ForEditors(PermissionCheckedMixin):
    permission_policy = ModelPermissionPolicy(Label)
    permission_required = "change"
    page_title = _("Labels")
    header_icon = "pilcrow"
    index_url_name = "labels"


class LabelsView(ForEditors, BaseListingView):
    index_results_url_name = "labels-results"
    results_template_name = "labels/results.html"
    verbose_name, verbose_name_plural = _("label"), _("labels")
    is_searchable = True
    paginate_by = 50

    @cached_property
    def columns(self) -> list[Column]:
        names = dict(settings.LANGUAGES)
        own, *others = sorted(languages(), key=lambda code: code != active_language())
        query = urlencode({"q": self.search_query})
        return [
            TitleColumn(
                own,
                label=names[own],
                accessor=lambda row: row.text(own) or "–",
                get_url=lambda row: f"{reverse('label', args=[row.message.id])}?{query}",
            ),
            *(Column(c, label=names[c], accessor=lambda row, c=c: row.text(c)) for c in others),
            Column("status", label=_("Status")),
        ]

    def get_queryset(self) -> list[Row]:
        if not self.is_searching:
            return rows()
        near = [(far, row) for row in rows() if (far := row.distance(self.search_query))]
        return [row for _, row in sorted(near, key=lambda pair: pair[0])]


class LabelView(ForEditors, WagtailAdminTemplateMixin, FormView):  # type: ignore[type-arg]
    template_name = "labels/edit.html"
    form_class = LabelForm

    @cached_property
    def row(self) -> Row:
        for row in rows():
            if row.message.id == self.kwargs["id"]:
                return row
        raise Http404

    def get_page_subtitle(self) -> str:
        return Truncator(self.row.text(active_language())).chars(60)

    def get_breadcrumbs_items(self) -> list[dict[str, Any]]:
        listing = {"url": self.get_success_url(), "label": self.page_title}
        return [*self.breadcrumbs_items, listing, {"url": "", "label": self.get_page_subtitle()}]

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"message": self.row.message}

    def get_success_url(self) -> str:
        """Back to the search that led here."""
        return f"{reverse('labels')}?{urlencode({'q': self.request.GET.get('q', '')})}"

    def post(self, request: HttpRequest, *args: Any, **options: Any) -> HttpResponse:
        if "action-reset" not in request.POST:
            return super().post(request, *args, **options)
        Label.objects.filter(key=self.row.message.key).delete()
        messages.success(request, _("The label has its original words again."))
        return redirect(self.get_success_url())

    def form_valid(self, form: LabelForm) -> HttpResponse:
        form.save()
        messages.success(self.request, _("The label is saved, and live on the site."))
        return super().form_valid(form)
