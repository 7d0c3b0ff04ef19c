from random import Random

import pytest

from play.engine.autoplay import certain_win, safe_moves
from play.engine.record import positions
from tests.browser.engine.probe import for_twin
from tests.play.engine.games import LIMITED, MODES, all_face_up, random_game


@pytest.mark.parametrize("mode", MODES[1:] + LIMITED, ids=str)
def test_the_twin_finds_the_same_moves(twin, mode):
    random = Random(str(mode))
    cases = [all_face_up(random, mode) for _ in range(30)]
    cases += list(positions(random_game(random, 100, mode, hinted=True)))[::3]
    sent = [for_twin(position) for position in cases]
    assert twin.map("safeMoves", sent) == [safe_moves(at) for at in cases]
    assert [win["moves"] for win in twin.map("certainWin", sent)] == [*map(certain_win, cases)]
