"""Which rules the search knows.

The kernel, the book and the tables see only the two rows. Given a position under other rules, they
would answer for Kalah and call that proven.
"""

from games.engine import Position, Rules, UnsupportedRulesError
from games.engine.errors import gettext_noop

SUPPORTED_RULES = frozenset({Rules.KALAH})


def require_supported(position: Position) -> None:
    if position.rules not in SUPPORTED_RULES:
        message = gettext_noop("The computer knows only the Classic rules.")
        raise UnsupportedRulesError(message, "unsupported_rules", {"rules": position.rules})
