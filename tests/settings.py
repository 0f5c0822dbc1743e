from mancala_site.settings import *  # noqa: F403
