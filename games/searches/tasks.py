"""What can be queued, and how soon it is served."""

from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import TYPE_CHECKING

from django.utils import timezone
from django.utils.module_loading import import_string

from games import live
from games.models import Search, Wait

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher


@dataclass(frozen=True)
class Task(ABC):
    """Its fields are its arguments, which must fit into JSON. Equal tasks are one search."""

    @abstractmethod
    def run(self, searcher: "Searcher") -> None:
        """Search, and store the result. It may be run twice, or be stopped half way.

        Other tasks run whenever the searcher ends a slice, so do not search within a transaction.
        """

    @property
    def key(self) -> str:
        return repr(self)

    def tell_askers(self) -> None:
        """Let their pages know that there is something to read. A worker does so at the end."""
        askers = Wait.objects.filter(search=self.key).values_list("asker", flat=True)
        live.announce_searches(set(askers))

    def as_search(self) -> Search:
        path = f"{type(self).__module__}.{type(self).__name__}"
        return Search(key=self.key, task=path, arguments=asdict(self))

    @staticmethod
    def of(search: Search) -> "Task":
        task: Task = import_string(search.task)(**search.arguments)
        return task


class Urgency(IntEnum):
    """A head start in the line, in seconds. So even the least urgent is served now and then."""

    GAME = 3600
    """Perfect's reply, a hint, or a Daily Board's best."""
    STUDY = 40
    REVIEW = 30
    LONG = 0
    """The review of a game too big to prove, and any search that has had its `most_slices`."""

    def place_in_line(self) -> datetime:
        """Return the place behind everyone who is as urgent."""
        return timezone.now() - timedelta(seconds=self)

    @property
    def most_slices(self) -> int:
        return 5 if self is Urgency.STUDY else 50
