"""Why a sowing was worse than the best, or why a pit is best. Each reason is a checked fact."""

from .best import why_best
from .reason import Fault, Reason
from .worse import why_worse

__all__ = ["Fault", "Reason", "why_best", "why_worse"]
