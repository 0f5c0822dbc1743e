"""The ASGI application, which adds live streams to the WSGI one."""

from .wsgi import application as django_application

# isort: split
# This imports models, which needs Django set up by the line above.
from .http.application import Application

application = Application(django_application)
