from .group import Challenge, Group, Member
from .tournament import Entrant, Pairing, Tournament

__all__ = ["Challenge", "Entrant", "Group", "Member", "Pairing", "Tournament"]
