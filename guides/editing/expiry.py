"""Drops an expiry date that has passed, which would keep a page from being published again."""

from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from wagtail.log_actions import get_active_log_context


class ScheduledForm(forms.ModelForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if _has_expired(self.instance):
            self.initial["expire_at"] = None

    def clean_expire_at(self) -> Any:
        """A form that was opened before the page expired still sends the date."""
        date = self.cleaned_data["expire_at"]
        return None if _has_expired(self.instance) and date == self.instance.expire_at else date

    def full_clean(self) -> None:
        super().full_clean()
        if self.errors.keys() & {"go_live_at", "expire_at"}:  # their panel is closed
            self.add_error(None, _("To change a date, press ⓘ and open the schedule."))


def drop_past_expiry(instance: Any, **details: Any) -> None:
    """After an editor publishes without the form, as an approval or a bulk action does."""
    if _has_expired(instance) and get_active_log_context().user:
        type(instance).objects.filter(pk=instance.pk).update(expire_at=None)


def _has_expired(target: Any) -> bool:
    return bool(target.expire_at and target.expire_at < timezone.now())
