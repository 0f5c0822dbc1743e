"""The WSGI application."""

import os

import django

from .http.handler import Handler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mancala_site.settings")
django.setup(set_prefix=False)
application = Handler()
