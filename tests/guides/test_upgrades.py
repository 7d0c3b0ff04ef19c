"""What installing the starter content does to a site that editors have worked on."""

import shutil

import pytest
from django.urls import reverse
from wagtail.models import Page, Revision

from guides.starter.files import FOLDER
from guides.starter.install import StarterError, find, install_starter_content
from tests.guides.editing import add_guide, hrefs, publish, stream, text, visit

EDITED = stream(text("<p>Edited</p>"))


@pytest.fixture
def release(tmp_path):
    """Upgrades to a release in which the page `tips` has this text."""
    folder = shutil.copytree(FOLDER, tmp_path / "starter")

    def upgrade(body, languages=("en",), key="tips"):
        for language in languages:
            front = f"---\ntitle: Tips\ndescription: Tips.\nslug: {key}\n---\n"
            (folder / language / f"{key}.md").write_text(front + body)
        install_starter_content(folder)
        return find(key, languages[0])

    return upgrade


def words(page):
    return page.body[0].value.source


def test_restart_changes_nothing_and_is_quick(django_assert_max_num_queries):
    publish(find("home", "id"), body=EDITED)
    find("privacy", "en").delete()
    revisions = Revision.objects.count()
    with django_assert_max_num_queries(4):
        install_starter_content()
    assert words(find("home", "id")) == "<p>Edited</p>"
    assert not find("privacy", "en")
    assert Revision.objects.count() == revisions


def test_new_page_is_added_and_updated_while_untouched(client, release):
    assert visit(client, release("One")).article.p.text == "One"
    assert visit(client, release("Two")).article.p.text == "Two"
    assert visit(client, release("Three")).article.p.text == "Three"


def test_edited_page_keeps_its_text_and_gets_a_draft(editor, release):
    publish(release("One"), body=EDITED, slug="mine")
    release("Two")
    page = release("Three")
    draft = page.get_latest_revision_as_object()
    assert (words(page), words(draft), draft.slug) == ("<p>Edited</p>", "<p>Three</p>", "mine")
    form = visit(editor, reverse("wagtailadmin_pages:edit", args=[page.pk]))
    assert "came with an upgrade" in form.select_one(".messages").text


def test_editors_own_draft_stays_on_top(editor, release):
    page = release("One")
    page.body = EDITED
    page.save_revision()
    page = release("Two")
    assert (words(page), words(page.get_latest_revision_as_object())) == (
        "<p>One</p>",
        "<p>Edited</p>",
    )
    assert "<p>Two</p>" in [words(revision.as_object()) for revision in page.revisions.all()]
    history = visit(editor, reverse("wagtailadmin_pages:history", args=[page.pk]))
    assert "An upgrade offered new text" in history.text


def test_unpublished_page_stays_unpublished(release):
    release("One").unpublish()
    assert not release("Two").live


def test_deleted_page_is_not_revived_even_in_a_new_language(client, release):
    release("One").delete()
    assert not release("Two")
    assert not release("Dua", languages=("id", "en"))
    linking = release("See [the tips](page:tips).", key="more")
    assert visit(client, linking).article.p.decode_contents() == "See the tips."


def test_new_page_leaves_an_editors_address_alone(client, release):
    add_guide("tips", text("<p>Edited</p>"), language="en")
    assert visit(client, release("One")).article.p.text == "One"
    assert visit(client, "/en/tips/").article.p.text == "Edited"


def test_edited_menu_is_kept(tmp_path):
    publish(find("menu", "en"), site_name="Mine")
    folder = shutil.copytree(FOLDER, tmp_path / "starter")
    for language in ("id", "en"):
        (folder / language / "menu.yaml").write_text("site_name: Newer")
    install_starter_content(folder)
    english = find("menu", "en")
    assert (english.site_name, find("menu", "id").site_name) == ("Mine", "Newer")
    assert english.get_latest_revision_as_object().site_name == "Newer"


def test_markdown_becomes_blocks(client, release):
    page = release(
        "A *b*\n`c` <d>\n\n- [e](page:home#top)\n- [f](tool:search)\n\n## G {#g1}\n\n> h\n\n"
        "| i |\n|---|\n| j |\n\n```diagram\nposition: AS 2S\n```\n"
    )
    assert [b.block_type for b in page.body] == ["text", "heading", "note", "table", "diagram"]
    article = visit(client, page).article
    assert article.p.decode_contents() == "A <i>b</i> <code>c</code> &lt;d&gt;"
    assert hrefs(article, "li a") == ["/en/#top", "/en/search/"]
    assert article.h2["id"] == "g1"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("[x](page:nowhere)", "no starter page “nowhere”"),
        ("```chart\n```", "no block “chart”"),
        ("```diagram\nposition: AS\ncolour: red\n```", "no field “colour”"),
        ("```diagram\nposition: AS AS\n```", "position: .*AS"),
    ],
)
def test_mistake_is_named_and_nothing_is_installed(release, body, cause):
    pages = Page.objects.count()
    with pytest.raises(StarterError, match=f"en/tips: .*{cause}"):
        release(body)
    assert Page.objects.count() == pages
