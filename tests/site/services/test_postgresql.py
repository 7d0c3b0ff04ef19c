import re

import psycopg

from tests.formats.site_samples import BACKUP, check_sample_site
from tests.site.homes import POSTGRESQL, Home, publish, signed_in
from tests.sites import free_port

EVERY_ROW = """
import json
from django.apps import apps
from django.core.serializers import serialize
def parsed(value):  # PostgreSQL reorders the keys in a page's blocks
    return json.loads(value) if str(value).startswith('[{"') else value
for model in apps.get_models():
    if model._meta.app_label != "wagtailsearch":
        for row in serialize("python", model._base_manager.order_by("pk")):
            fields = {name: parsed(value) for name, value in row["fields"].items()}
            print(row["model"], row["pk"], json.dumps(fields, sort_keys=True, default=str))
"""


def test_a_site_moves_from_sqlite_to_postgresql_and_back(empty_home, tmp_path):
    before, after = Home(tmp_path / "before"), Home(tmp_path / "after")
    before.do("restore", BACKUP)
    empty_home.do("restore", before.do("backup", tmp_path / "there.zip").strip())
    after.do("restore", empty_home.do("backup", tmp_path / "back.zip").strip())
    rows = before.script(EVERY_ROW).splitlines()
    assert any("Contoh draf" in line for line in rows)
    assert empty_home.script(EVERY_ROW).splitlines() == rows
    assert after.script(EVERY_ROW).splitlines() == rows
    check_sample_site(empty_home)
    with empty_home.serving() as site:
        publish(signed_in(site), "sesudahnya")


def test_the_database_that_a_site_has_left_is_not_backed_up(data_dir, empty_home, tmp_path):
    on_sqlite, on_postgresql = Home(data_dir), Home(data_dir, **empty_home.variables)
    archive = on_sqlite.do("backup", tmp_path / "move.zip").strip()
    for new, old, name in [
        (on_postgresql, on_sqlite, "PostgreSQL"),
        (on_sqlite, on_postgresql, "SQLite"),
    ]:
        new.do("restore", "--overwrite", archive)
        refused = old.run("backup", tmp_path / "dead.zip")
        assert refused.returncode == 1
        assert re.search(f"has moved to .*{name}.*SOLITAIRE_DATABASE_URL", refused.stderr)
        assert not (tmp_path / "dead.zip").exists()
    on_sqlite.do("backup", tmp_path / "live.zip")


def test_a_database_that_cannot_be_reached_is_named(tmp_path):
    url = f"postgres://sari:hunter2@127.0.0.1:{free_port()}/solitaire"
    result = Home(tmp_path, SOLITAIRE_DATABASE_URL=url).run("serve", "--port", 0)
    assert result.stderr.startswith("SOLITAIRE_DATABASE_URL: connection failed")
    assert "hunter2" not in result.stderr


def test_the_health_check_follows_the_database(home):
    name = psycopg.conninfo.conninfo_to_dict(home.variables["SOLITAIRE_DATABASE_URL"])["dbname"]
    with home.serving() as site, psycopg.connect(POSTGRESQL, autocommit=True) as server:
        assert site.get("/id/").status_code == 200
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.execute(
            "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = %s",
            [name],
        )
        assert site.get("/health/").status_code == 503
        assert site.get("/id/").status_code == 200  # from the page cache
        server.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        assert site.get("/health/").status_code == 200
