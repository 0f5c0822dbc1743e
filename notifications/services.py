"""Which addresses the site will post to. A browser names one, so any visitor could name any."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

# So strict that no two programs could read another host from it.
_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::[0-9]{1,5})?)/[A-Za-z0-9_.~%/?=&:+-]*")


def is_known(endpoint: str) -> bool:
    found = _ADDRESS.fullmatch(endpoint)
    return bool(found and any(fnmatchcase(found[1], known) for known in settings.PUSH_SERVICES))
