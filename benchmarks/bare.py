"""Settings for the yardstick: the same server and database, with no middleware and one view."""

from mancala_site.settings import *  # noqa: F403

MIDDLEWARE = []
ROOT_URLCONF = "benchmarks.bare_view"
