"""What must hold however a change is reached: by form, bulk action, copy, review or the API.

Each check receives a signal inside the change's transaction, and `refusals.py` tells the editor.
"""

from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from wagtail.blocks import StreamBlockValidationError
from wagtail.fields import StreamField
from wagtail.log_actions import get_active_log_context
from wagtail.models import Page, Revision

from guides.models import Menu


def before_save(instance: Any, raw: bool, **details: Any) -> None:
    if raw:
        return
    if isinstance(instance, Revision) and instance.approved_go_live_at:
        check_finished(instance.as_object())
    elif isinstance(instance, Page) and instance._state.adding:
        _check_new_page(instance)
    elif isinstance(instance, Menu) and instance._state.adding:
        _check_new_menu(instance)


def check_finished(instance: Any, **details: Any) -> None:
    """A draft may be saved unfinished. Wagtail checks it only if it is published from its form."""
    if not get_active_log_context().user:  # a schedule or an upgrade, with nobody to tell
        return
    for field in instance._meta.fields:
        if isinstance(field, StreamField):
            blocks = getattr(instance, field.name)
            try:
                field.stream_block.clean(blocks)
            except StreamBlockValidationError as error:
                names = {str(blocks[index].block.label) for index in error.block_errors}
                text = _("It is unfinished (%(blocks)s). Open it and fill in what is missing.")
                causes = ", ".join(sorted(names)) or field.verbose_name
                raise ValidationError(text % {"blocks": causes}) from error


def _check_new_page(page: Page) -> None:
    parent = page.get_parent()
    if parent and not parent.is_root() and parent.locale_id != page.locale_id:
        raise ValidationError(
            _("A page can't be copied to another language. Use “Translate” on the page instead.")
        )
    page._meta.get_field("slug").run_validators(page.slug)
    if page.alias_of_id:  # Wagtail will publish an alias with its original, unchecked
        page.clean()


def _check_new_menu(menu: Menu) -> None:
    if Menu.objects.filter(locale=menu.locale_id).exists():
        raise ValidationError(_("That language already has a menu and footer. Edit that one."))
