"""Reads starter files into the values of pages and menus."""

import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from django.utils.html import escape
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from wagtail.models import Page

from guides.addresses import languages, page_address
from guides.blocks.menu import tool_address

FOLDER = Path(__file__).parent
HOME, MENU = "home", "menu"

Block = dict[str, Any]
FindPage = Callable[[str], Page | None]

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_HEADING = re.compile(r"(.*?)(?:\s*\{#([\w-]+)( +faq-only)?\})?")
_LINK = re.compile(r'<a href="(page|tool):([\w-]+)(#[^"]+)?">(.*?)</a>', re.DOTALL)


@dataclass(frozen=True)
class StarterFile:
    key: str
    language: str
    text: str

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    @property
    def front_matter(self) -> dict[str, Any]:
        return dict(yaml.safe_load(self.text.split("---\n", 2)[1]))

    def body(self, find_page: FindPage) -> list[Block]:
        tree = SyntaxTreeNode(_MARKDOWN.parse(self.text.split("---\n", 2)[2]))
        blocks = _joined(_block(node, find_page) for node in tree.children)
        headings = {b["value"]["anchor"]: b["value"] for b in blocks if b["type"] == "heading"}
        for anchor, words in self.front_matter.get("section_words", {}).items():
            if anchor not in headings:
                raise LookupError(f"there is no section “{anchor}”")
            headings[anchor]["other_words"] = words
        return _questions(blocks) if self.front_matter.get("type") == "faq" else blocks

    def menu(self, find_page: FindPage) -> dict[str, Any]:
        fields = dict(yaml.safe_load(self.text))
        for name in ("header", "footer"):
            fields[name] = list(_menu_links(fields.get(name, []), find_page))
        return fields


def starter_files(folder: Path) -> list[StarterFile]:
    """The default language first, and in each the home page first."""
    return [
        StarterFile(path.stem, language, path.read_text(encoding="utf-8"))
        for language in languages()
        for path in sorted((folder / language).glob("*.*"), key=lambda p: (p.stem != HOME, p))
        if path.suffix in {".md", ".yaml"}
    ]


def _block(node: SyntaxTreeNode, find_page: FindPage) -> Block:
    value: Any
    match node.type:
        case "heading":
            match = _HEADING.fullmatch(node.children[0].content)
            assert match
            kind = "heading"
            value = {"text": match[1], "level": node.tag, "anchor": match[2] or ""}
            if match[3]:
                value["featured"] = False
        case "fence":
            kind, value = node.info.strip(), yaml.safe_load(node.content)
        case "blockquote":
            kind, value = "note", {"text": "".join(_html(n, find_page) for n in node.children)}
        case "table":
            rows = [row for row in node.walk() if row.type == "tr"]
            cells = [[cell.children[0].content for cell in row.children] for row in rows]
            kind, value = "table", {"data": cells, "table_header_choice": "row"}
        case _:
            kind, value = "text", _html(node, find_page)
    return {"type": kind, "value": value}


def _html(node: SyntaxTreeNode, find_page: FindPage) -> str:
    """Rich text as Wagtail stores it."""

    def link(match: re.Match[str]) -> str:
        scheme, key, anchor, text = match.groups()
        if scheme == "tool":
            return f'<a href="{tool_address(key)}">{text}</a>'
        if (page := find_page(key)) is None:
            return text
        if anchor:  # Wagtail's page links have no anchors
            address = page_address(page.locale.language_code, page.url_path)
            return f'<a href="{escape(address)}{anchor}">{text}</a>'
        return f'<a linktype="page" id="{page.pk}">{text}</a>'

    html = _MARKDOWN.renderer.render(node.to_tokens(), _MARKDOWN.options, {})
    html = re.sub(r"<(/?)strong>", r"<\1b>", re.sub(r"<(/?)em>", r"<\1i>", html))
    html = re.sub(r"(</?(?:p|ul|ol|li)>)\n", r"\1", html).replace("\n", " ")
    return _LINK.sub(link, html)


def _joined(blocks: Iterator[Block]) -> list[Block]:
    """Paragraphs and lists in a row are one text block, as an editor would have typed them."""
    joined: list[Block] = []
    for block in blocks:
        if joined and joined[-1]["type"] == block["type"] == "text":
            joined[-1]["value"] += block["value"]
        else:
            joined.append(block)
    return joined


def _questions(blocks: list[Block]) -> list[Block]:
    """On the FAQ page, a heading and the text under it are a question and its answer."""
    result: list[Block] = []
    for block in blocks:
        if block["type"] == "text" and result and result[-1]["type"] == "heading":
            heading = result.pop()["value"]
            del heading["level"]
            value = {"question": heading.pop("text"), "answer": block["value"], **heading}
            block = {"type": "question", "value": value}
        result.append(block)
    return result


def _menu_links(links: list[dict[str, str]], find_page: FindPage) -> Iterator[Block]:
    for link in links:
        if "page" not in link:
            yield {"type": "tool" if "tool" in link else "address", "value": link}
        elif page := find_page(link["page"]):
            yield {"type": "page", "value": link | {"page": page.pk}}
