import json
from hashlib import sha256

from django import template
from django.utils.html import json_script

from solitaire.assets.build import script_texts
from solitaire.labels.wording import rewordings

register = template.Library()


@register.simple_tag
def script_labels() -> str:
    """Editors' words for the scripts, whose `gettext` looks here. So no edit needs a build."""
    if not (labels := rewordings()):
        return ""
    built = script_texts()
    texts = {built[key]: labels[key] for key in sorted(labels.keys() & built.keys())}
    # Tells a page that is kept for offline play that any label has changed, not just a script's.
    texts[""] = sha256(json.dumps(labels, sort_keys=True).encode()).hexdigest()[:8]
    return json_script(texts, "labels")
