"""Database sessions that do not depend on the secret key.

A session holds only a player id and never leaves the database, so a signature would protect
nothing. Without one, a lost or changed secret, or a second server's, logs nobody out.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        # Nearly every request comes here, and needs only one column.
        live = self.model.objects.filter(pk=self.session_key, expire_date__gt=timezone.now())
        found = live.values_list("session_data", flat=True)
        return self.decode(found[0]) if found else super().load()

    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))
