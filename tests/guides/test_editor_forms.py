import pytest

from guides.blocks import Body, FaqBody
from tests.guides.editing import LESSON, add_guide, save_in_admin, visit


@pytest.mark.parametrize("body", [Body, FaqBody])
def test_the_picker_starts_with_text_and_every_block_has_a_group(body):
    groups = dict(body().grouped_child_blocks())
    assert all(groups)
    first = [block.name for block in next(iter(groups.values()))]
    assert first[:5] == ["heading", "text", "note", "table", "image"]


def test_a_browsers_line_ends_do_not_change_a_position(editor):
    page = add_guide("latihan")
    sent = LESSON | {"position": LESSON["position"].replace("\n", "\r\n")}
    save_in_admin(editor, page, ("practice", sent))
    page.refresh_from_db()
    assert page.body[0].value["position"] == LESSON["position"]


def test_no_button_offers_to_make_a_page_private(editor):
    page = visit(editor, f"/admin/pages/{add_guide('umum').pk}/edit/")
    assert not page.select("[data-a11y-dialog-show=set-privacy]")
