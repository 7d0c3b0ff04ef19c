"""Errors that name their cause: in English by default, in any language on request."""

from collections.abc import Callable

Translate = Callable[[str], str]  # `gettext`, or `gettext_noop` for English


def gettext_noop(text: str) -> str:
    """Mark a sentence for the catalogues in `locale/` without depending on Django."""
    return text


class InputError(ValueError):
    """Something a person gave us is wrong. `str(error)` says what, in English."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template)
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return self.explain(gettext_noop)

    def explain(self, translate: Translate) -> str:
        """The message after `translate`. A value that is itself an error is explained too."""
        return translate(self.template) % {
            name: value.explain(translate) if isinstance(value, InputError) else value
            for name, value in self.values.items()
        }


def excerpt(value: object) -> str:
    """Enough of someone's input to recognise it by, and safe to print."""
    text = "".join(letter if letter.isprintable() else "?" for letter in str(value)[:25])
    return text if len(text) < 25 else text[:-1] + "…"
