import pytest
from django.conf import settings

from solitaire.assets.build import asset_url, ensure_built


@pytest.mark.slow
@pytest.mark.parametrize("name", ["static/{script}", "locale/id/LC_MESSAGES/django.mo"])
def test_a_missing_file_is_built_again(name):
    file = settings.BUILD_DIR / name.format(script=asset_url("play/page.js").split("/")[-1])
    file.unlink()
    ensure_built()
    assert file.exists()
