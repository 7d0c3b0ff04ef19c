"""Adds new starter pages, updates untouched ones, and offers a draft for the others."""

from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, UUID, uuid5

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import translation
from wagtail.coreutils import find_available_slug
from wagtail.log_actions import registry
from wagtail.models import Collection, Locale, Page, Site

from guides.addresses import languages
from guides.editing.accounts import create_editors_group, set_up_workflow
from guides.models import DailyPage, FaqPage, GamePage, GuidePage, IndexPage, Menu, StarterItem
from guides.models.pages import OnePerLanguage, PuzzlesPage

from .files import FOLDER, HOME, MENU, StarterFile, starter_files

_PAGE_TYPES: dict[str, Any] = {
    "daily": DailyPage,
    "faq": FaqPage,
    "game": GamePage,
    "guide": GuidePage,
    "index": IndexPage,
    "puzzles": PuzzlesPage,
}
_WORKFLOW = ("", "review")  # the item that records that the workflow has been set up
OFFERED = "guides.starter_offered"  # the entry in a page's history


class StarterError(Exception):
    """A starter file is wrong. Nothing was installed."""


@transaction.atomic
def install_starter_content(folder: Path = FOLDER) -> None:
    known = set(Locale.objects.values_list("language_code", flat=True))
    for language in languages():
        if language not in known:
            Locale.objects.create(language_code=language)
    items = {(item.language, item.key): item for item in StarterItem.objects.all()}
    if not items:
        _prepare_root()
        create_editors_group()
    if _WORKFLOW not in items:
        set_up_workflow()
        Collection.objects.filter(depth=1, name="Root").update(name=settings.WAGTAIL_SITE_NAME)
        StarterItem.objects.create(language=_WORKFLOW[0], key=_WORKFLOW[1])
    files = starter_files(folder)
    for file in files:
        items.setdefault(
            (file.language, file.key), StarterItem(language=file.language, key=file.key)
        )
    changed = [file for file in files if items[file.language, file.key].digest != file.digest]
    # Every new page exists before any is filled, because they link to each other.
    new = [file for file in changed if not items[file.language, file.key].pk and _is_wanted(file)]
    created = [file for file in sorted(new, key=_position) if _create(file)]
    keys = {file.key for file in files}
    for file in changed:
        with translation.override(file.language):
            _install(file, items[file.language, file.key], keys, is_new=file in created)


def translation_key(key: str) -> UUID:
    """Identifies a starter page, wherever editors move it and whatever they call it."""
    return uuid5(NAMESPACE_URL, f"solitaire:starter:{key}")


def find(key: str, language: str) -> Any:
    if key == MENU:
        return Menu.objects.filter(locale__language_code=language).first()
    pages = Page.objects.filter(translation_key=translation_key(key))
    page = pages.filter(locale__language_code=language).first()
    return page and page.specific


def has_offer_on_top(target: Any) -> bool:
    """Whether the draft that an editor would open is an upgrade's."""
    offers = registry.get_logs_for_instance(target).filter(action=OFFERED)
    is_offer = offers.filter(revision=target.latest_revision_id).exists()
    return bool(target.has_unpublished_changes and is_offer)


def _prepare_root() -> None:
    """Wagtail starts with a welcome page, under a root whose title is English."""
    name = settings.WAGTAIL_SITE_NAME
    Page.objects.filter(depth=1).update(title=name, draft_title=name)
    Page.objects.filter(depth=2, content_type__model="page").delete()


def _is_wanted(file: StarterFile) -> bool:
    """False if editors have made the page themselves, or deleted it in every language."""
    others = StarterItem.objects.filter(key=file.key).values_list("language", flat=True)
    deleted = bool(others) and not any(find(file.key, language) for language in others)
    return not deleted and not find(file.key, file.language)


def _position(file: StarterFile) -> tuple[int, bool, int]:
    order = 0 if file.key == MENU else file.front_matter.get("order", 99)
    return languages().index(file.language), file.key != HOME, order


def _create(file: StarterFile) -> bool:
    """Make the file's page or menu, still empty and unpublished."""
    locale = Locale.objects.get(language_code=file.language)
    common = {"locale": locale, "translation_key": translation_key(file.key), "live": False}
    if file.key == MENU:
        Menu.objects.create(**common)
        return True
    front = file.front_matter
    model = _PAGE_TYPES[front.get("type", "guide")]
    parent = Page.get_first_root_node() if file.key == HOME else find(HOME, file.language)
    if parent is None or (issubclass(model, OnePerLanguage) and not model.can_create_at(parent)):
        return False
    slug = find_available_slug(parent, front.get("slug", f"{HOME}-{file.language}"))
    page = model(title=front["title"], slug=slug, **common)
    if model is GamePage:
        page.draw = front["draw"]
    parent.add_child(instance=page)
    if file.key == HOME:
        Site.objects.get_or_create(
            is_default_site=True, defaults={"root_page": page, "hostname": "localhost"}
        )
    return True


def _install(file: StarterFile, item: StarterItem, keys: set[str], is_new: bool) -> None:
    if target := find(file.key, file.language):
        untouched = is_new or (target.live and target.latest_revision_id == item.revision_number)
        draft = target.get_latest_revision_as_object()
        try:
            _fill(draft, file, keys, may_rename=untouched)
        except Exception as error:
            raise StarterError(f"{file.language}/{file.key}: {_causes(error)}") from error
        if untouched and not getattr(target, "locked", False):
            revision = draft.save_revision(log_action=True)
            revision.publish()
            item.revision_number = revision.pk
        else:
            _offer(target, draft)
    item.digest = file.digest
    item.save()


def _offer(target: Any, draft: Any) -> None:
    """Save the new text as a draft, or just in the history if an editor has a draft open."""
    latest = target.latest_revision
    is_own = latest and target.has_unpublished_changes and not has_offer_on_top(target)
    own = latest.as_object() if is_own else None
    draft.save_revision(log_action=OFFERED)
    if own:
        own.save_revision(user=latest.user, clean=False)


def _fill(draft: Any, file: StarterFile, keys: set[str], may_rename: bool) -> None:
    def find_page(key: str) -> Page | None:
        if key not in keys:
            raise LookupError(f"there is no starter page “{key}”")
        return find(key, file.language) or find(key, settings.LANGUAGE_CODE)

    if file.key == MENU:
        fields = file.menu(find_page)
    else:
        front = file.front_matter
        fields = {"title": front["title"], "seo_title": front.get("seo_title", "")}
        fields |= {"search_description": front["description"], "body": file.body(find_page)}
        fields["other_words"] = front.get("other_words", "")
        if may_rename and "slug" in front:
            fields["slug"] = find_available_slug(draft.get_parent(), front["slug"], draft.pk)
    for name, value in fields.items():
        if isinstance(value, list):
            value = _cleaned(draft._meta.get_field(name).stream_block, value, file)
        setattr(draft, name, value)


def _cleaned(stream: Any, blocks: list[dict[str, Any]], file: StarterFile) -> Any:
    """The blocks, checked as an editor's would be."""
    for number, block in enumerate(blocks):
        child = stream.child_blocks.get(block["type"])
        if child is None:
            raise LookupError(f"there is no block “{block['type']}”")
        if hasattr(child, "child_blocks") and (odd := block["value"].keys() - child.child_blocks):
            raise LookupError(f"a {block['type']} block has no field “{min(odd)}”")
        # The same id in every release, so that the admin can compare their texts.
        same_kind = sum(other["type"] == block["type"] for other in blocks[:number])
        block["id"] = str(uuid5(translation_key(file.key), f"{block['type']}-{same_kind}"))
    return stream.clean(stream.to_python(blocks))


def _causes(error: Exception) -> str:
    nested = getattr(error, "block_errors", None)
    if nested:
        return "; ".join(f"block or field {where}: {_causes(e)}" for where, e in nested.items())
    return " ".join(error.messages) if isinstance(error, ValidationError) else repr(error)
