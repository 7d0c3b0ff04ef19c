import os

import django
from django.conf import settings
from django.core.signals import request_started

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire.settings")
django.setup(set_prefix=False)

from .assets.build import ensure_built  # noqa: E402
from .labels.live import copy  # noqa: E402
from .pagecache.handler import CachingHandler  # noqa: E402
from .server.jobs import start_jobs  # noqa: E402
from .server.proxy import behind_proxy  # noqa: E402

str(settings.SECRET_KEY)  # a key that can't be read must stop the start, not fail each page
ensure_built()  # before WhiteNoise lists the files
request_started.connect(copy.refresh, sender=CachingHandler)
handler = CachingHandler()
application = behind_proxy(handler)
start_jobs()
