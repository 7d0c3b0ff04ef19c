"""Everything an operator can change is read by `env.read("NAME", …)` from `SOLITAIRE_NAME`."""

from pathlib import Path
from urllib.parse import urlsplit

from django.conf.locale import LANG_INFO
from django.http.request import split_domain_port
from django.utils.functional import lazy

from .config import environment as env
from .config.secret_key import stored_key

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries `locale/` inside the package; a checkout has it at the top.
INSTALLED = (PACKAGE_DIR / "locale").is_dir()
_usual_data_dir = "~/.local/share/solitaire" if INSTALLED else str(PACKAGE_DIR.parents[1] / "data")
DATA_DIR = env.read("DATA_DIR", env.folder, None) or env.folder(_usual_data_dir)
BUILD_DIR = DATA_DIR / "build"
# Where `translations` writes: never inside the package, which an upgrade replaces.
CATALOGUE_DIR = (DATA_DIR if INSTALLED else PACKAGE_DIR.parents[1]) / "locale"

DEBUG = env.read("DEBUG", env.switch, False)
GIVEN_SECRET_KEY = env.read("SECRET_KEY", env.secret, "")
# Lazy, so that commands which only read records never touch the data folder.
SECRET_KEY = GIVEN_SECRET_KEY or lazy(stored_key, str)(DATA_DIR)

# The origin that absolute links use, such as https://example.org; empty means the request's own.
PUBLIC_URL = env.read("PUBLIC_URL", env.public_url, "")
_public_host = split_domain_port(urlsplit(PUBLIC_URL).netloc)[0]
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]", *filter(None, [_public_host])]
TRUSTED_PROXIES = env.read("TRUSTED_PROXIES", env.networks, env.networks(""))
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS is for this host only: its subdomains may be other people's sites, or plain HTTP.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_COOKIE_AGE = 30 * 24 * 3600  # a game on the session board waits this long
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{rule}Validator"}
    for rule in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]

INSTALLED_APPS = [
    "solitaire",
    "guides",
    "play",
    "wagtail.contrib.redirects",
    "wagtail.contrib.settings",
    "wagtail.contrib.table_block",
    "wagtail.contrib.simple_translation",
    "wagtail.locales",
    "wagtail.users",
    "wagtail.snippets",
    "wagtail.images",
    "wagtail.search",
    "wagtail.admin",
    "wagtail",
    "modelcluster",
    "taggit",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",  # for its translations, which Wagtail uses
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "solitaire.middleware.health.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "solitaire.middleware.policy.content_security_policy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "solitaire.middleware.language.LocaleMiddleware",
    "solitaire.labels.live.editors_labels",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "solitaire.middleware.limits.default_limits",
    "solitaire.middleware.transactions.AtomicEdits",
    "guides.editing.refusals.RefusalMiddleware",
    "guides.editing.workflow.WorkflowMiddleware",
    "guides.redirects.RedirectMiddleware",
]

ROOT_URLCONF = "solitaire.urls"
WSGI_APPLICATION = "solitaire.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

_sqlite = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA_DIR / "solitaire.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        # Writers wait their turn. One that began as a reader could only fail as "locked".
        "transaction_mode": "IMMEDIATE",
        "timeout": 60,
    },
}
DATABASES = {"default": env.read("DATABASE_URL", env.database, _sqlite)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHE_URL = env.read("CACHE_URL", env.cache_url, "")
CACHES = {
    "default": {
        "BACKEND": "solitaire.config.redis_cache.RedisCache"
        if CACHE_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": CACHE_URL,
        "KEY_PREFIX": "solitaire",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    }
}

# What `serve` runs every hour.
HOURLY_COMMANDS = ["clearsessions", "clear_receipts", "clear_searches"]

if _mail := env.read("MAIL_URL", env.mail, None):
    EMAIL_BACKEND = "guides.editing.mail.Backend"
    EMAIL_HOST, EMAIL_PORT, EMAIL_TIMEOUT = _mail["host"], _mail["port"], 10
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail["user"], _mail["password"]
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail["scheme"] == "smtp+tls", _mail["scheme"] == "smtps"
else:
    EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
WAGTAIL_PASSWORD_RESET_ENABLED = bool(_mail)
DEFAULT_FROM_EMAIL = env.read(
    "MAIL_FROM", env.mail_address, f"noreply@{_public_host or 'localhost'}"
)

_level = env.read("LOG_LEVEL", env.one_of("debug", "info", "warning", "error"), "info").upper()
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"line": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {"few": {"()": "solitaire.config.logs.FewRepeats"}},
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["few"],
            "level": _level,
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": []},
        "waitress.queue": {"level": "ERROR"},
        **{app: {"level": _level} for app in ("solitaire", "guides", "play")},
    },
}

LANGUAGES = WAGTAIL_CONTENT_LANGUAGES = env.read("LANGUAGES", env.languages, env.languages("id,en"))
LANGUAGE_CODE = LANGUAGES[0][0]
for _code, _name in LANGUAGES:  # Django doesn't know every language
    LANG_INFO.setdefault(_code, {"bidi": False, "code": _code, "name": _name, "name_local": _name})
LOCALE_PATHS = [BUILD_DIR / "locale"]
TIME_ZONE = env.read("TIME_ZONE", env.time_zone, "Asia/Jakarta")

STATIC_URL = "/static/"
STATIC_ROOT = BUILD_DIR / "static"
MEDIA_URL = "/media/"
MEDIA_ROOT = env.read("UPLOADS_DIR", env.folder, DATA_DIR / "uploads")
STORAGES = {
    "default": {"BACKEND": "guides.pictures.storage.PictureStorage"},
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}
# The admin's files are served from where they are installed, so there is nothing to collect.
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{10}\.\w+$"

WAGTAIL_SITE_NAME = "Solitaire"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # each block of a long guide is several fields
WAGTAIL_I18N_ENABLED = True
WAGTAIL_ENABLE_WHATS_NEW_BANNER = False
WAGTAILADMIN_PERMITTED_LANGUAGES = LANGUAGES
WAGTAILADMIN_BASE_URL = PUBLIC_URL or "http://127.0.0.1:8000"
WAGTAILIMAGES_IMAGE_FORM_BASE = "guides.editing.uploads.ImageForm"
WAGTAILIMAGES_EXTENSIONS = ["jpg", "jpeg", "jfif", "png", "gif", "webp", "avif", "heic", "heif"]
WAGTAILIMAGES_MAX_UPLOAD_SIZE = 23 * 1024 * 1024  # what fits in a request to the admin
WAGTAILREDIRECTS_AUTO_CREATE = False  # `guides.redirects` does
# Neither the site nor the admin calls another host.
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAILEMBEDS_FINDERS: list[dict[str, str]] = []

# `play` knows nothing of Wagtail: this function tells it where each mode's page is.
PLAY_MODE_URL = "guides.navigation.mode_url"
PLAY_COURSE_URL = "guides.course.course_url"
PLAY_MAY_KEEP = "guides.privacy.may_keep"
PLAY_STOCK_ORDER = env.read("STOCK_ORDER", env.one_of("alternating", "fixed"), "alternating")

env.check_names()
