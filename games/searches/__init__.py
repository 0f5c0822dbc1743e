"""Long searches, which run as tasks in worker processes. `docs/reviews.md` has the design."""

from .asking import Urgency, asker_of, pause_ms, wait_for, want
from .running import search_task

__all__ = ["Urgency", "asker_of", "pause_ms", "search_task", "wait_for", "want"]
