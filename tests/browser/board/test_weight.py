"""Bytes and requests are steady, so tests hold them; times are in `benchmarks/board.py`."""

import pytest

from tests.browser.table import Table

WATCH = """
new MutationObserver(() => {
  window.early = performance.getEntriesByType("resource").map(({ name }) => name);
  window.parsing = document.readyState === "loading";
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
window.shifts = [];
new PerformanceObserver((list) => shifts.push(...list.getEntries().map(({ value }) => value)))
  .observe({ type: "layout-shift", buffered: true });
"""


@pytest.mark.parametrize("address", ["/id/", "/en/"])
def test_the_home_page_is_playable_from_one_request_of_22_kb(phone, site, address):
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    phone.add_init_script(WATCH)
    Table(phone).open(address)
    phone.wait_for_load_state("networkidle")
    assert phone.evaluate("performance.getEntriesByType('navigation')[0].transferSize") <= 22_000
    assert phone.evaluate("[early, parsing, shifts]") == [[], True, []]
    assert len(requests) <= 10
    assert all(url.startswith(site.url) for url in requests)
