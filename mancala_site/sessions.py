"""Database sessions that do not depend on the secret key.

A session holds only a player id and never leaves the database, so a signature would protect
nothing. Without one, a lost or changed secret, or a second server's, logs nobody out.
"""

import json
from typing import Any

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):
    def encode(self, session_dict: dict[str, Any]) -> str:
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))
