"""Long searches, which worker processes do in slices. `docs/reviews.md` has the design."""

from .asking import asker_of, forget_unwanted, is_crowded, refuse_if_full, wait_for, want
from .tasks import Task, Urgency

__all__ = [
    "Task",
    "Urgency",
    "asker_of",
    "forget_unwanted",
    "is_crowded",
    "refuse_if_full",
    "wait_for",
    "want",
]
