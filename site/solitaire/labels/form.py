import re
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.html import format_html
from django.utils.translation import gettext as _

from guides.models import Label

from .messages import Message
from .wording import PLACEHOLDER

MAX_LENGTH = 1000


class WordingField(forms.CharField):
    def __init__(self, language: str, name: str, original: str) -> None:
        self.original = original
        widget = forms.Textarea({"rows": 2 + len(original) // 80, "lang": language})
        shipped = format_html("{} <q>{}</q>", _("Original:"), original) if original else ""
        super().__init__(
            label=name, help_text=shipped, required=False, max_length=MAX_LENGTH, widget=widget
        )

    def to_python(self, value: Any) -> str:
        """The text as one line; empty if it is unchanged, so that it still follows upgrades."""
        text = re.sub(r"\s*[\r\n]\s*", " ", super().to_python(value) or "")
        return "" if text == self.original else text

    def validate(self, value: str) -> None:
        wanted, given = (set(PLACEHOLDER.findall(text)) for text in (self.original, value))
        missing = _("Keep %(name)s in the text: the site puts a name or number in its place.")
        added = _("This text has nothing to put in the place of %(name)s. Take it out.")
        faults = [missing % {"name": name} for name in sorted(wanted - given)]
        faults += [added % {"name": name} for name in sorted(given - wanted)]
        if value and self.original and faults:
            raise ValidationError(faults)


class LabelForm(forms.Form):
    """One message, with a field for each language."""

    def __init__(self, message: Message, **options: Any) -> None:
        super().__init__(**options)
        self.stored = Label.objects.filter(key=message.key)
        self.key, reworded = message.key, dict(self.stored.values_list("language", "text"))
        self.initial = message.originals | reworded
        for code, name in settings.LANGUAGES:
            if code in self.initial:
                self.fields[code] = WordingField(code, name, message.originals.get(code, ""))

    def save(self) -> None:
        for language, text in self.cleaned_data.items():
            if text:
                self.stored.update_or_create({"text": text}, key=self.key, language=language)
            else:
                self.stored.filter(language=language).delete()
