import pytest

from guides.starter.install import find
from tests.guides.editing import address, publish


@pytest.mark.parametrize("key", ["strategy", "puzzles"])
def test_the_game_s_link_follows_a_page_that_is_renamed_or_unpublished(client, key):
    link = f"/en/play/guide/{key}/"
    publish(find(key, "en"), slug="renamed")
    assert client.get(link)["Location"] == "/en/renamed/"
    find(key, "en").unpublish()
    assert client.get(link)["Location"] == address(find(key, "id"))
    find(key, "id").unpublish()
    assert client.get(link).status_code == 404
