import re

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

# Control codes and halves of an emoji, which a database, a feed or a spreadsheet would refuse.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def check_characters(text: str) -> None:
    if found := UNWRITABLE.search(text):
        before, after = text[: found.start()][-20:], text[found.end() :][:20]
        place = f"{before}□{UNWRITABLE.sub('□', after)}"
        message = _("An invisible or broken character can't be saved. Delete it at □: “%(place)s”")
        raise ValidationError(message % {"place": place})
