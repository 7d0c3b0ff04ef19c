import lzma

from tests.formats.site_samples import BACKUP, DATABASE, check_sample_site
from tests.site.homes import Home


def test_the_first_release_s_database_opens(tmp_path):
    (tmp_path / "solitaire.sqlite3").write_bytes(lzma.decompress(DATABASE.read_bytes()))
    check_sample_site(Home(tmp_path), uploads=False)


def test_the_first_release_s_backup_restores(tmp_path):
    home = Home(tmp_path)
    home.do("restore", BACKUP)
    check_sample_site(home)


def test_a_backup_with_translations_restores(tmp_path):
    """The archive's second format: the first sample's database, and its own word for “Hint”."""
    home = Home(tmp_path)
    home.do("restore", BACKUP.with_name("backup-with-translations.zip"))
    with home.serving() as site:
        assert "Bisikan" in site.get("/id/").text
