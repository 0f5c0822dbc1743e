"""Database sessions that do not depend on the secret key.

A session holds only a player id and never leaves the database, so a signature would protect
nothing. Without one, a lost or changed secret, or a second server's, logs nobody out.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

_READ = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # Nearly every request comes here, and the ORM would take ten times as long.
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(_READ, [self.session_key, now])
            row = cursor.fetchone()
        return self.decode(row[0]) if row else super().load()

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))
