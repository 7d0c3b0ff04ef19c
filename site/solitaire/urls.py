from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path, re_path
from wagtail.admin import urls as admin_urls

from guides import urls as guides_urls
from play import urls as play_urls

from . import offline
from .uploads import serve_image

urlpatterns = [
    path("admin/", include(admin_urls)),
    re_path(r"^media/(?P<folder>images|original_images|avatar_images)/(?P<name>.+)$", serve_image),
    *offline.site_wide,
    *play_urls.site_wide,
    *guides_urls.site_wide,
    *i18n_patterns(
        *offline.per_language,
        path("play/", include(play_urls.per_language)),
        *guides_urls.per_language,
    ),
]
handler500 = "solitaire.errors.server_error"
