"""Long searches, which run as tasks in worker processes. `docs/architecture.md` has the design."""

from .asking import Urgency, asker_of, pause_ms, wait_for, want
from .running import SearchTask, search_task

__all__ = ["SearchTask", "Urgency", "asker_of", "pause_ms", "search_task", "wait_for", "want"]
