"""Asks a site the questions of `questions.txt`."""

from pathlib import Path
from urllib.parse import urlencode

from bs4 import BeautifulSoup

from guides.starter.files import FOLDER, StarterFile

SEARCH = {"id": "/id/cari/", "en": "/en/search/"}
LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
QUESTIONS = [line.split(" | ") for line in LINES if line and not line.startswith("#")]


def _address(language, place):
    key, mark, anchor = place.partition("#")
    text = (FOLDER / language / f"{key}.md").read_text(encoding="utf-8")
    slug = StarterFile(key, language, text).front_matter.get("slug")
    return f"/{language}/{f'{slug}/' if slug else ''}{mark}{anchor}"


def wrongly_answered(get, questions=QUESTIONS):
    """Question → its first result, where that is not the right one. `get` fetches an address."""
    wrong = {}
    for language, question, places in questions:
        html = get(f"{SEARCH[language]}?{urlencode({'q': question})}").content
        link = BeautifulSoup(html, "html.parser").select_one("h2 a")
        first = link and link["href"]
        if first not in [_address(language, place) for place in places.split()]:
            wrong[f"{language}: {question}"] = first
    return wrong
