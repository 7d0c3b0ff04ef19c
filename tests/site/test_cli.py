import signal
import tomllib

import pytest
from django.core.management import CommandError, call_command

from tests.sites import ROOT, solitaire


def test_the_version_is_the_releases(tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert solitaire(tmp_path, "--version").stdout.strip() == project["version"]


def test_the_sites_own_commands_are_listed_first(tmp_path):
    own, others = solitaire(tmp_path).stdout.split("From Django and Wagtail:")
    assert all(f"  {name} " in own for name in ("serve", "addeditor", "hint"))
    assert "changepassword" in others


@pytest.mark.parametrize("code", ["../x", "/tmp/x", "", "id/x", "x" * 300, "pt_BR"])
def test_translations_takes_only_a_language_code(settings, tmp_path, code):
    settings.CATALOGUE_DIR = tmp_path / "locale"
    with pytest.raises(CommandError, match="is not a language code"):
        call_command("translations", code)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("host", ["a..b", "x" * 70, "\udcff", "localhost:80", "http://localhost"])
def test_an_odd_host_gets_a_message(monkeypatch, host):
    monkeypatch.setattr(signal, "signal", lambda *details: None)
    with pytest.raises(CommandError, match=r"^--host "):
        call_command("serve", "--port", "0", "--host", host)
