import re

import pytest
from django.conf import settings

from solitaire.config import environment as env
from solitaire.config.secret_key import stored_key
from solitaire.storage import make_data_dir
from tests.sites import ROOT, script, solitaire


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("PUBLIC_URL", "example.org", "must start with https://"),
        ("PUBLIC_URL", "https://example.org/game", "nothing else"),
        ("PUBLIC_URL", "https://exa mple.org", "not a host name"),
        ("DATABASE_URL", "mysql://u:hunter2@db/x", "must start with postgres://"),
        ("DATABASE_URL", "postgres://u:hunter2/3@db/x", "port can't be read"),
        ("CACHE_URL", "redis://:hunter2@cache/pages", "not a database number"),
        ("MAIL_URL", "smtp://", "names no host"),
        ("MAIL_FROM", "sari", "not an email address"),
        ("TRUSTED_PROXIES", "10.0.0.1, nginx", "'nginx'"),
        ("SECRET_KEY", "hunter2", "at least 50"),
        ("LANGUAGES", "id,en,jv", "needs its name"),
        ("LANGUAGES", "id", "must include id and en"),
        ("STOCK_ORDER", "random", "alternating, fixed"),
        ("TIME_ZONE", "Jakarta", "not a time zone"),
        ("LOG_LEVEL", "loud", "debug, info"),
        ("DEBUG", "maybe", "true"),
        ("UPLOADS_DIR", __file__, "not a folder"),
        ("PUBLICURL", "https://example.org", "SOLITAIRE_PUBLIC_URL"),
    ],
)
def test_a_wrong_variable_stops_the_start_with_its_name_and_cause(tmp_path, name, value, cause):
    result = solitaire(tmp_path, "setup", **{f"SOLITAIRE_{name}": value})
    assert result.returncode == 1
    assert result.stderr.startswith(f"SOLITAIRE_{name}: ")
    assert cause in result.stderr
    assert "hunter2" not in result.stderr


@pytest.mark.parametrize("name", ["DB_URL", "REDIS_URL", "PROXIES", "DATA", "LANG", "debug"])
def test_a_near_miss_stops_the_start_and_lists_the_settings(monkeypatch, name):
    monkeypatch.setenv(f"SOLITAIRE_{name}", "x")
    with pytest.raises(env.SettingError, match=r"no such setting.*SOLITAIRE_DATABASE_URL"):
        env.check_names()


def test_names_that_a_platform_adds_bring_only_a_warning(tmp_path):
    names = ["PORT", "SERVICE_HOST", "DATABASE_PORT", "DB_SERVICE_HOST", "REDIS_PORT_6379_TCP"]
    added = {f"SOLITAIRE_{name}": "1" for name in names}
    result = solitaire(tmp_path, "hint", **added)
    assert (result.returncode, result.stdout) == (0, "")
    assert all(name in result.stderr for name in [*added, "SOLITAIRE_PUBLIC_URL"])


def test_a_data_folder_that_cannot_be_made_is_named():
    result = solitaire(f"{__file__}/data", "setup")
    assert result.stderr.startswith("SOLITAIRE_DATA_DIR: can't write in")


def test_a_new_data_folder_is_private(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    make_data_dir()
    stored_key(tmp_path / "other")
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o700, 0o700]


def test_a_public_address_has_one_spelling():
    assert env.public_url("HTTPS://Example.org:443/") == "https://example.org"
    assert env.public_url("http://[::1]:8080") == "http://[::1]:8080"


def test_a_mail_address_gives_the_port_and_password():
    mail = env.mail("smtps://sari:p%40ss@mail.example.org")
    assert (mail["port"], mail["user"], mail["password"]) == (465, "sari", "p@ss")


def test_with_a_public_address_the_deployment_check_is_clean(tmp_path):
    result = solitaire(tmp_path, "check", "--deploy", SOLITAIRE_PUBLIC_URL="https://example.org")
    assert (result.stdout.strip(), result.stderr) == (
        "System check identified no issues (2 silenced).",
        "",
    )


def test_hsts_binds_this_host_alone(tmp_path):
    code = """
from django.test import Client
response = Client().get("/static/none", secure=True, HTTP_HOST="elsewhere.example")
print(response["Strict-Transport-Security"])
"""
    assert script(tmp_path, code, SOLITAIRE_PUBLIC_URL="https://example.org") == "max-age=31536000"


def test_the_manual_lists_exactly_the_variables_that_are_read():
    source = (settings.PACKAGE_DIR / "settings.py").read_text()
    manual = (ROOT / "docs/deployment.md").read_text()
    read = set(re.findall(r'env\.read\(\s*"(\w+)"', source)) - {"NAME"}
    assert set(re.findall(r"^\| `SOLITAIRE_(\w+)`", manual, re.MULTILINE)) == read
