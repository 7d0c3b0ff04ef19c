"""Changes to the admin's forms and reports, most of which Wagtail has no hook for."""

from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from wagtail.admin.forms import choosers
from wagtail.admin.forms.account import AvatarPreferencesForm, NameEmailForm
from wagtail.admin.forms.auth import LoginForm
from wagtail.admin.forms.models import WagtailAdminModelForm
from wagtail.admin.views.mixins import SpreadsheetExportMixin
from wagtail.admin.views.pages.bulk_actions.page_bulk_action import DefaultPageForm
from wagtail.contrib.redirects.filters import RedirectsReportFilterSet

from .characters import UNWRITABLE, check_characters
from .uploads import AvatarField

FIRST_YEAR, LAST_YEAR = 1900, 2999
# Wagtail leaves these labels to be made from their fields' English names.
_UNLABELLED = [
    LoginForm,
    DefaultPageForm,
    choosers.AnchorLinkChooserForm,
    choosers.EmailLinkChooserForm,
    choosers.ExternalLinkChooserForm,
    choosers.PhoneLinkChooserForm,
]
_LABELS = {
    "password": _("Password"),
    "include_descendants": _("Include the pages below"),
    "link_text": _("Link text"),
    "email_address": _("Email address"),
    "subject": _("Subject of the email"),
    "body": _("Text of the email"),
    "phone_number": _("Phone number"),
}


def adjust_admin_forms() -> None:
    # Wagtail requires a name and email before it saves the admin's language. Ours may have none.
    for field in NameEmailForm.base_fields.values():
        field.required = False
    for form in _UNLABELLED:
        for name, field in form.base_fields.items():
            field.label = _LABELS.get(name, field.label)
    avatar = AvatarPreferencesForm.base_fields["avatar"]
    AvatarPreferencesForm.base_fields["avatar"] = AvatarField(label=avatar.label, required=False)
    # Wagtail words this filter once, in whichever language is active when it is imported.
    kind = RedirectsReportFilterSet.base_filters["is_permanent"]
    kind.label = _("Type")
    kind.extra |= {
        "choices": [(True, _("Permanent")), (False, _("Temporary"))],
        "empty_label": _("All"),
    }
    # The base of the forms of every page, snippet and setting.
    WagtailAdminModelForm.__init__ = _init
    SpreadsheetExportMixin.preprocess_field_value = _cell


def _init(form: Any, *args: Any, _base: Any = WagtailAdminModelForm.__init__, **kw: Any) -> None:
    _base(form, *args, **kw)
    for field in form.fields.values():
        if isinstance(field, forms.CharField):
            field.validators.append(check_characters)
        if isinstance(field, forms.DateField | forms.DateTimeField):
            field.validators.append(_check_year)
        if isinstance(field, forms.DateTimeField):
            zone = f"{timezone.get_current_timezone_name()} ({timezone.localtime():%Z})"
            field.help_text = _("Time zone: %(zone)s") % {"zone": zone}


def _check_year(value: date) -> None:
    if not FIRST_YEAR <= value.year <= LAST_YEAR:
        text = _("Choose a year from %(first)s to %(last)s.")
        raise forms.ValidationError(text % {"first": FIRST_YEAR, "last": LAST_YEAR})


def _cell(
    view: Any,
    field: str,
    value: Any,
    kind: str,
    _base: Any = SpreadsheetExportMixin.preprocess_field_value,
) -> Any:
    """Text stays text in a downloaded report. Wagtail already sees to formulas in XLSX."""
    value = _base(view, field, value, kind)
    if not isinstance(value, str):
        return value
    text = UNWRITABLE.sub(" ", value)
    return f"'{text}" if kind == "csv" and text.lstrip().startswith(("=", "+", "-", "@")) else text
