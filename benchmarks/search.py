"""The CPU that a search costs, with its page, on a site of many long guides in one language.

python -m benchmarks.search [--pages 500]
"""

import argparse
import random
import re
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.sites import script, solitaire

TARGET_MS = 50
SECTIONS, SENTENCES = 8, 6  # of each guide, and of each section


def fill(pages: int) -> None:
    """Guides made of the starter's own sentences, so that every question has many rivals."""
    from django.db import transaction

    from guides.navigation import live_pages
    from guides.search.sections import sections
    from tests.guides.editing import add_guide, heading, text

    starter = [part for page in live_pages("id").specific() for part in sections(page, "id")]
    sentences = [sentence for part in starter for sentence in re.split(r"(?<=\.) ", part.text)]
    headings = [part.heading for part in starter if part.heading]
    chance = random.Random(1)
    with transaction.atomic():
        for number in range(pages - live_pages("id").count()):
            blocks = []
            for title in chance.sample(headings, SECTIONS):
                rare = ["".join(chance.choices("aiueobdgklmnprst", k=8)) for _ in range(3)]
                words = " ".join(chance.sample(sentences, SENTENCES) + rare)
                blocks += [heading(title), text(f"<p>{words}</p>")]
            add_guide(f"guide-{number}", *blocks)


def measure() -> None:
    from django.test import Client

    from tests.guides.editing import add_guide
    from tests.guides.questions import QUESTIONS

    client = Client(headers={"Host": "localhost"})

    def milliseconds(question: str) -> float:
        started = time.process_time()
        response = client.get("/id/cari/", {"q": question})
        if response.status_code != 200:
            raise RuntimeError(f"“{question}” answered {response.status_code}")
        return 1000 * (time.process_time() - started)

    milliseconds("")  # loads the templates
    print(f"The first search, which reads every page: {milliseconds('kartu'):.0f} ms")
    questions = [question for language, question, _ in QUESTIONS if language == "id"]
    spent = [median(milliseconds(question) for _ in range(3)) for question in questions]
    print(f"{len(spent)} questions: median {median(spent):.1f} ms, slowest {max(spent):.1f} ms")
    common = "kartu permainan kolom stok langkah menang urutan fondasi"
    worst = median(milliseconds(common) for _ in range(5))
    print(f"The eight commonest words at once: {worst:.1f} ms")
    add_guide("newest")
    print(f"After a page is published: {milliseconds('kartu'):.1f} ms")
    print(f"Under {TARGET_MS} ms: {'yes' if max(*spent, worst) < TARGET_MS else 'NO'}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=500)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        solitaire(Path(folder), "setup").check_returncode()
        script(Path(folder), f"from benchmarks.search import fill; fill({options.pages})")
        print(script(Path(folder), "from benchmarks.search import measure; measure()"), end="")


if __name__ == "__main__":
    main()
