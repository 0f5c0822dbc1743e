"""Database sessions that depend neither on the secret key nor on the right database being there.

A session holds only a player id and never leaves the database, so a signature would protect
nothing. Without one, a lost or changed secret, or a second server's, logs nobody out.

Django deletes a cookie whose session it cannot find. But the database may only be the wrong one, or
not loaded yet, and that cookie is the player's one way back. So we keep the keys that this database
does not know: the cookie is a list of keys, oldest first, and the first that is known counts.
"""

import json
import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

MOST_KEYS = 8
_KEY = re.compile("[a-z0-9]{32}")


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        super().__init__(session_key)
        self.unknown_keys: set[str | None] = set()

    def load(self) -> dict[str, Any]:
        key = self.session_key
        data: dict[str, Any] = super().load()
        if self.session_key is None:  # Django has let go of a key that it did not find.
            self.unknown_keys.add(key)
        return data

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        sent = _keys_sent(request)
        known = sent  # Nearly always there is one key, which is looked up only if a page needs it.
        if len(sent) > 1:
            stored = Session.objects.filter(expire_date__gt=timezone.now()).in_bulk(sent)
            known = [key for key in sent if key in stored]
        session = SessionStore(known[0] if known else None)
        session.unknown_keys.update(key for key in sent if key not in known)
        request.session = session

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # The disk is full, or another tab has ended this session. The page is right all the same.
        with suppress(SessionInterrupted):
            super().process_response(request, response)
        if settings.SESSION_COOKIE_NAME in response.cookies:
            _keep_unknown_keys(request, response)
        return response


def _keys_sent(request: HttpRequest) -> list[str]:
    return _KEY.findall(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))[:MOST_KEYS]


def _keep_unknown_keys(request: HttpRequest, response: HttpResponse) -> None:
    """Amend the cookie that Django is about to set or delete."""
    session = request.session
    name = settings.SESSION_COOKIE_NAME
    assert isinstance(session, SessionStore)
    sent = _keys_sent(request)
    unknown = [key for key in sent if key in session.unknown_keys]
    if not unknown:
        return
    if session.session_key is None:
        del response.cookies[name]
        return
    if session.session_key in sent:
        keys = [key for key in sent if key in unknown or key == session.session_key]
    else:
        keys = [*unknown[: MOST_KEYS - 1], session.session_key]
    value = ".".join(keys)
    response.cookies[name].set(name, value, value)
