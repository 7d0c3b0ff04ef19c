import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("end", [".", "...", ").", "!", "?", ",", "%E2%80%A6", "%22", "*", ".%20"])
@pytest.mark.parametrize(
    "query", ["deal=1", "deal=1&moves=AH-f+d", "deal=1&draw=3&order=fixed", "draw=3"]
)
def test_a_link_opens_with_the_punctuation_that_ended_its_sentence(client, query, end):
    response = client.get(f"/en/play/?{query}{end}")
    assert response.status_code == 302
    assert response["Location"] == client.get(f"/en/play/?{query}")["Location"]


@pytest.mark.parametrize("query", ["deal=4.711", "deal=4.&draw=3", "deal=1&moves=AH-."])
def test_a_stop_anywhere_else_is_still_a_mistake(client, query):
    assert client.get(f"/en/play/?{query}").status_code == 400


@pytest.mark.parametrize(
    ("result", "passed"),
    [("247-3.", "&result=247-3"), ("0-99999", "&result=0-99999"), ("<b>", ""), ("1-1%0Ax", "")],
)
def test_an_impossible_result_gets_no_preview_and_passes_only_as_figures(client, result, passed):
    plain = client.get("/en/play/?deal=1")["Location"]
    assert client.get(f"/en/play/?deal=1&result={result}")["Location"] == plain + passed


def test_a_link_with_a_limit_never_opens_as_an_unlimited_game(client):
    response = client.get("/en/play/?deal=1&draw=3&scoring=vegas&moves=AH-f")
    query = "deal=1&draw=3&order=fixed&scoring=vegas&moves=AH-f"
    assert response["Location"] == f"/en/draw-3/?limited#{query}"
    assert client.get("/en/play/?passes=2")["Location"].endswith("#draw=1&order=fixed&passes=2")
    assert client.get("/en/play/?passes=2&moves=d").status_code == 400
    assert client.get("/en/play/?deal=1&passes=4").status_code == 400
