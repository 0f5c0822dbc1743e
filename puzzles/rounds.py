"""Five puzzles in a row. How they went travels in the address, so nothing is stored."""

import re
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

LENGTH = 5
_SOLVED = "y"
_MISSED = "n"


@dataclass(frozen=True, slots=True)
class Round:
    marks: str = ""
    """A letter for each puzzle that is done."""

    @classmethod
    def asked(cls, query: QueryDict) -> Self:
        """What is no round begins a new one."""
        marks = query.get("round", "")
        return cls(marks if re.fullmatch(f"[{_SOLVED}{_MISSED}]{{1,{LENGTH}}}", marks) else "")

    def then(self, *, is_solved: bool) -> "Round":
        return Round(self.marks + (_SOLVED if is_solved else _MISSED))

    @property
    def query(self) -> dict[str, str]:
        return {"round": self.marks} if self.marks else {}

    @property
    def done(self) -> int:
        return len(self.marks)

    @property
    def solved(self) -> int:
        return self.marks.count(_SOLVED)

    @property
    def went_well(self) -> bool:
        return 2 * self.solved > self.done

    @property
    def is_over(self) -> bool:
        return self.done == LENGTH

    @property
    def results(self) -> list[bool]:
        return [mark == _SOLVED for mark in self.marks]

    @property
    def to_come(self) -> range:
        return range(LENGTH - self.done)
