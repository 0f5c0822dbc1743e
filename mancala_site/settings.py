"""The one settings file. `docs/deploy.md` has the table of the variables that drive it."""

from pathlib import Path

from games.data_dir import IN_CHECKOUT, PROJECT_ROOT, data_dir

from . import environment as env

DATA_DIR = env.folder("MANCALA_DATA_DIR", data_dir())
# A wheel carries the templates, static files and translations inside this package.
_ASSETS = PROJECT_ROOT if IN_CHECKOUT else Path(__file__).parent

DEBUG = env.flag("MANCALA_DEBUG", default=False)
SECRET_KEY = env.secret("MANCALA_SECRET_KEY", DATA_DIR / "secret-key")
DATABASES = {"default": env.database("DATABASE_URL", DATA_DIR / "mancala.sqlite3")}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
SERIALIZATION_MODULES = {"jsonl": "mancala_site.ops.dumps"}

WORKERS = env.number("MANCALA_WORKERS", default=2, most=64)
SEARCH_WORKERS = env.number("MANCALA_SEARCH_WORKERS", default=WORKERS, least=0, most=64)
# Two threads may be making the API's callers wait, so at least two are always left for sowings.
THREADS = env.number("MANCALA_THREADS", default=4, least=4, most=64)
REQUEST_SECONDS = env.number("MANCALA_REQUEST_SECONDS", default=15, most=600)
TABLE_SEEDS = env.table_seeds()
LIMIT_FACTOR = env.number("MANCALA_LIMIT_FACTOR", default=1, most=1_000_000)
DAILY_SALT = env.text("MANCALA_DAILY_SALT")
DAILY_ZONE = env.zone("MANCALA_DAILY_ZONE")
"""If it is set, everyone's day turns at its midnight, and not at their own."""
TIME_ZONE = DAILY_ZONE or "UTC"
LANGUAGE_CODE = "en"
LOCALE_PATHS = [_ASSETS / "locale"]
LANGUAGES = [("en", "English"), ("de", "Deutsch"), ("es", "Español"), ("fr", "Français")]

_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]
PUBLIC_HOSTS = [host for host in env.hosts("MANCALA_HOSTS") if host not in _LOOPBACK]
ALLOWED_HOSTS = PUBLIC_HOSTS + _LOOPBACK
FIRST_HOST = next((host for host in PUBLIC_HOSTS if not host.startswith((".", "*"))), None)
"""Where every other name leads. A wildcard names no host that is sure to be this site."""

HTTPS = env.flag("MANCALA_HTTPS", default=bool(PUBLIC_HOSTS))
TRUSTED_PROXIES = env.networks("MANCALA_TRUSTED_PROXIES", "127.0.0.1 ::1" if HTTPS else "")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = env.flag("MANCALA_HSTS_SUBDOMAINS", default=False)
# They ask for HSTS on subdomains and for its preload, which bind other sites and are slow to undo.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_HSTS_SECONDS = 365 * 86400 if HTTPS else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if HTTPS else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# Browsers ignore this header on plain HTTP, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None

_BROWSERS_PUSH_SERVICES = [
    "https://fcm.googleapis.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]
PUSH_SERVICES = env.origins("MANCALA_PUSH_SERVICES") or _BROWSERS_PUSH_SERVICES

KEEP_DAYS = 400
"""How long a visitor is remembered. Browsers keep no cookie for longer."""
SESSION_ENGINE = "mancala_site.http.sessions"
# A cookie would be signed, and two servers need not have the same secret.
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = KEEP_DAYS * 86400
CSRF_COOKIE_HTTPONLY = LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
CSRF_FAILURE_VIEW = "mancala_site.http.errors.csrf_failure"
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024
DATA_UPLOAD_MAX_NUMBER_FIELDS = 100
DATA_UPLOAD_MAX_NUMBER_FILES = 0

INSTALLED_APPS = [
    "mancala_site",
    "account",
    "analysis",
    "daily",
    "friends",
    "games",
    "groups",
    "notifications",
    "offline",
    "pages",
    "puzzles",
    "solitaire",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "mancala_site.http.static_files.UsedFiles",
    "django_htmx",
]

MIDDLEWARE = [
    "mancala_site.http.middleware.behind_proxy",
    "mancala_site.http.hosts.to_first_host",
    "django_htmx.middleware.HtmxMiddleware",  # Early, as every error page asks who it is for.
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "mancala_site.http.middleware.access_log",
    "mancala_site.http.middleware.Compression",
    "mancala_site.http.middleware.page_headers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "mancala_site.http.links.forgive_punctuation",
    "mancala_site.http.languages.Language",
    "daily.clock.visitors_zone",
    "mancala_site.http.middleware.Refusals",
    "mancala_site.http.sessions.SessionMiddleware",
    "games.players.visitors.middleware",
    "notifications.subscriptions.middleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
]

ROOT_URLCONF = "mancala_site.urls"
WSGI_APPLICATION = "mancala_site.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
                "account.badges.for_navigation",
                "games.players.visitors.context_processor",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "mancala_site.template_tags",
            ],
        },
    }
]

GUARDED_GAMES = [
    "daily.fair_play.guarded_games",
    "friends.fair_play.guarded_games",
    "groups.tournaments.fair_play.guarded_games",
]
"""The functions that list, for a player, the games with which they may have no help."""

STATIC_URL = "/static/"
STATIC_ROOT = env.folder("MANCALA_DATA_DIR", DATA_DIR / "static")
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "mancala_site.http.static_files.HashedFiles"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False  # Only a CDN needs that header.

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"class": "mancala_site.ops.logs.DiscreetFormatter"}},
    "handlers": {
        "stdout": {
            "class": "logging.StreamHandler",
            "stream": "ext://sys.stdout",
            "formatter": "discreet",
        }
    },
    "root": {"handlers": ["stdout"], "level": "INFO"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # The access log already has a line for every 4xx.
        "django.request": {"level": "ERROR"},
        # The servers' own handlers would write paths and addresses.
        "django.server": {"handlers": [], "level": "ERROR", "propagate": True},
        "uvicorn.error": {"handlers": [], "level": "WARNING", "propagate": True},
        "gunicorn.error": {"handlers": [], "level": "WARNING", "propagate": True},
    },
}
