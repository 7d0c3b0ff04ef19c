import json
from hashlib import sha256

from django import template
from django.utils.html import json_script

from solitaire.assets.build import script_texts
from solitaire.labels.wording import rewordings

register = template.Library()


@register.simple_tag
def script_labels() -> str:
    """Editors' words as JSON for the scripts' `gettext`, so that an edit needs no new build."""
    if not (labels := rewordings()):
        return ""
    built = script_texts()
    texts = {built[key]: labels[key] for key in sorted(labels.keys() & built.keys())}
    # A hash of all labels, by which offline play notices that its stored pages are outdated.
    texts[""] = sha256(json.dumps(labels, sort_keys=True).encode()).hexdigest()[:8]
    return json_script(texts, "labels")
