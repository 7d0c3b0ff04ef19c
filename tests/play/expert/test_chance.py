import json
import random
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from play.engine.rules import Rules
from play.expert.fit import EXPERT_MODES, Fit, read_fit
from play.survey.calibration import FIRST_FIT_DEAL, fitted, sample_game


@pytest.mark.parametrize("mode", EXPERT_MODES)
def test_the_shipped_fit_is_of_this_expert(mode):
    probe = sample_game(mode, FIRST_FIT_DEAL)["terms"]
    assert probe
    assert read_fit(mode).probe == probe, "The expert has changed: run `solitaire fit_chance`."


def test_fitting_finds_the_weights_behind_made_up_games():
    rng, mode = random.Random(1), EXPERT_MODES[0]
    truth = Fit(mode, [-0.5, 1.2], games=0, bands=[], probe=[])
    rows = [[1, rng.gauss(0, 1.5)] for _ in range(6000)]
    games = [{"terms": [row], "won": rng.random() < truth.chance(row)} for row in rows]
    fit = fitted(mode, games[:3000], games[3000:])
    assert fit.weights == pytest.approx(truth.weights, abs=0.15)
    assert (len(fit.bands), sum(band["positions"] for band in fit.bands)) == (5, 3000)
    assert [b["won"] for b in fit.bands] == pytest.approx([b["said"] for b in fit.bands], abs=0.06)


@pytest.mark.slow
def test_the_command_fits_and_resumes(settings, tmp_path, monkeypatch):
    def fit(*flags):
        call_command("fit_chance", "--fit", "1", *flags, "--into", tmp_path, stdout=StringIO())
        return json.loads((tmp_path / "fit.json").read_bytes())

    settings.DATA_DIR = tmp_path / "data"
    first = fit("--check", "1")
    assert [mode["probe"] for mode in first["modes"]] == [read_fit(m).probe for m in EXPERT_MODES]
    monkeypatch.setattr("play.survey.calibration.play_out", None)
    assert fit("--check", "1") == first
    with pytest.raises(CommandError, match="below 2001"):
        fit("--check", "2001")


def test_version_1_of_the_file_opens():
    fit = read_fit(Rules(2), Path(__file__).parents[2] / "formats" / "chance-fit-1.json")
    assert (fit.rules.key, fit.chance([1, 0, 0, 0])) == ("draw-1", pytest.approx(0.408, abs=0.001))
