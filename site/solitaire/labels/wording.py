"""Puts editors' words in the place of gettext's, as text that can't break a page."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from typing import Any

from django.templatetags.i18n import BlockTranslateNode
from django.utils import translation
from django.utils.html import escape
from django.utils.safestring import SafeData, mark_safe
from django.utils.translation import trans_real

Labels = Mapping[str, Mapping[str, str]]  # language → key → the editor's text

# Matches a mistyped placeholder too, such as `%(name`, so that the form can refuse it.
PLACEHOLDER = re.compile(r"%\([^\s()]*\)?[a-z]?|%[sd]\b")
_in_force: ContextVar[Labels | None] = ContextVar("labels", default=None)


class Wording(str):
    """An editor's text. `%` fills its placeholders, and leaves a plain "90%" as it is."""

    def __mod__(self, values: Any) -> str:
        return PLACEHOLDER.sub(lambda match: match[0] % values, self)

    def __str__(self) -> str:
        return self


@contextmanager
def reworded_by(labels: Labels) -> Iterator[None]:
    token = _in_force.set(labels)
    try:
        yield
    finally:
        _in_force.reset(token)


def rewordings() -> Mapping[str, str]:
    """The editors' texts in the active language, by key."""
    labels = _in_force.get()
    return labels.get(translation.get_language() or "", {}) if labels else {}


def key_of(message: str, context: str | None = None) -> str:
    """Templates double a percent sign and scripts don't, but to an editor it is one message."""
    return (f"{context}\x04{message}" if context else message).replace("%%", "%")


def hook_into_gettext() -> None:
    """Patches Django, which has no hook that can escape an editor's text in templates.

    `tests/site/test_labels.py` tries every way to translate, in case Django changes.
    """
    functions: Any = vars(translation)["_trans"]
    functions.gettext, functions.pgettext = _gettext, _pgettext
    functions.ngettext, functions.npgettext = _ngettext, _npgettext
    # `_reworded` escapes the text if the message is marked safe. `{% translate %}` marks its
    # message, and this makes `{% blocktranslate %}` do so too.
    joined = BlockTranslateNode.render_token_list

    def marked(node: BlockTranslateNode, tokens: Any) -> tuple[str, list[str]]:
        message, names = joined(node, tokens)
        return mark_safe(message), names

    BlockTranslateNode.render_token_list = marked  # type: ignore[method-assign, assignment]


def _gettext(message: str) -> str:
    return _reworded(message) or trans_real.gettext(message)


def _pgettext(context: str, message: str) -> str:
    return _reworded(message, context) or trans_real.pgettext(context, message)


def _ngettext(one: str, many: str, number: int) -> str:
    return _counted(partial(trans_real.ngettext, one, many), one, many, number)


def _npgettext(context: str, one: str, many: str, number: int) -> str:
    return _counted(partial(trans_real.npgettext, context, one, many), one, many, number, context)


def _counted(
    shipped: Callable[[int], str], one: str, many: str, number: int, context: str | None = None
) -> str:
    """Editors reword two forms at most: the one for 1, if the language has it, and all others."""
    text = shipped(number)
    is_singular = text == shipped(1) and text != shipped(2)
    return _reworded(one if is_singular else many, context) or text


def _reworded(message: str, context: str | None = None) -> str | None:
    labels = rewordings()
    if not labels or not (text := labels.get(key_of(message, context))):
        return None
    if isinstance(message, SafeData):
        return mark_safe(re.sub(r"%(?!\()", "&#37;", escape(text)))
    return Wording(text)
