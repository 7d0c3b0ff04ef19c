import pytest
from django.conf import settings
from django.utils import translation

from solitaire.assets.build import asset_url, ensure_built


@pytest.mark.slow
@pytest.mark.parametrize("name", ["static/{script}", "locale/id/LC_MESSAGES/django.mo"])
def test_a_missing_file_is_built_again_and_the_request_keeps_its_language(name):
    file = settings.BUILD_DIR / name.format(script=asset_url("play/page.js").split("/")[-1])
    file.unlink()
    with translation.override("en"):
        ensure_built()
        assert (file.exists(), translation.get_language()) == (True, "en")
