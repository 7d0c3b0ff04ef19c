from base64 import b64encode
from contextvars import ContextVar
from hashlib import sha256

from django import template
from django.utils.safestring import SafeString, mark_safe

from solitaire.assets.build import asset_text, asset_url, release

register = template.Library()
register.simple_tag(asset_url, name="asset")
register.simple_tag(release)
# The tag and hash of what the response being made has inline, for its content security policy.
inlined: ContextVar[set[tuple[str, str]]] = ContextVar("inlined")


@register.simple_tag
def inline(name: str) -> SafeString:
    """Put a built stylesheet or script in the page: a round trip costs more than its bytes."""
    tag, kind = ("style", "") if name.endswith(".css") else ("script", ' type="text/javascript"')
    text = asset_text(name)
    inlined.get(set()).add((tag, b64encode(sha256(text.encode()).digest()).decode()))
    return mark_safe(f"<{tag}{kind}>{text}</{tag}>")


def inlined_hashes(tag: str) -> list[str]:
    """The content security policy's sources for the response being made."""
    return sorted(f"'sha256-{digest}'" for kind, digest in inlined.get(set()) if kind == tag)
