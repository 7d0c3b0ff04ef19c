"""Runs the browser's engine on a blank page, so that no test needs Node or a server."""

import json
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from solitaire.assets.modules import join_modules
from solitaire.assets.shrink import shrink_script

# JSON text crosses to the browser many times faster than Playwright's own encoding.
_CALL = "([name, items]) => JSON.stringify(JSON.parse(items).map((item) => probe[name](item)))"


class Probe:
    def __init__(self, page: Page) -> None:
        self.page = page
        page.add_script_tag(content=shrink_script(join_modules(Path(__file__).with_suffix(".js"))))

    def map(self, name: str, items: list[Any]) -> Any:
        """What a function of `probe.js` gives for each item."""
        return json.loads(self.page.evaluate(_CALL, [name, json.dumps(items)]))


def for_twin(position):
    """A position with the fields that the browser's engine gives it."""
    fields = position._asdict() | {"rules": position.rules.as_dict()}
    fields["turnOvers"] = fields.pop("turn_overs")
    return fields
