"""The bytes that a first visit transfers, background and all, on a site with many articles."""

import argparse
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.phone import Phone
from tests.browser.chromium import launch
from tests.browser.first_visit import SAVE_DATA, add_articles, counting
from tests.sites import free_port, serving, solitaire

MOST_BYTES = 400_000
UNKEPT = """async () => {
  const { pages } = await (await caches.match("/id/offline.json")).json();
  const found = await Promise.all(pages.map((url) => caches.match(url, { ignoreVary: true })));
  return pages.filter((_, index) => !found[index]);
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--articles", type=int, default=300)
    articles, missed = parser.parse_args().articles, False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        solitaire(folder, "setup").check_returncode()
        add_articles(folder, articles)
        browser = launch(playwright)
        with serving(Path(folder)) as site:
            for name, save_data in [("A first visit", False), ("With Save-Data", True)]:
                with counting(site, port := free_port()) as sent:
                    phone = Phone(browser, f"http://127.0.0.1:{port}")
                    if save_data:
                        phone.page.add_init_script(SAVE_DATA)
                    phone.page.goto("/id/")
                    phone.wait_until_kept()
                    phone.page.wait_for_timeout(1000)
                    unkept = phone.page.evaluate(UNKEPT)
                print(f"{name}: {sent.bytes / 1000:.0f} kB; {len(unkept)} listed pages not kept")
                missed |= sent.bytes > MOST_BYTES or (bool(unkept) and not save_data)
    sys.exit("Missed the target" if missed else 0)


if __name__ == "__main__":
    main()
