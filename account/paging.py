"""Several long lists on one page, each with a page number of its own in the address."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import QueryDict


@dataclass(frozen=True, slots=True)
class ListPage:
    lines: list[Any]
    number: int
    total: int
    newer: str
    older: str

    @classmethod
    def asked(
        cls,
        query: QueryDict,
        name: str,
        rows: QuerySet[Any],
        size: int,
        lines: Callable[[list[Any]], list[Any]],
    ) -> Self:
        """`name` is both the parameter in the query and the id of the list on the page."""
        page = Paginator(rows, size).get_page(query.get(name))

        def link(number: int) -> str:
            moved = query.copy()
            moved[name] = str(number)
            return f"?{moved.urlencode()}#{name}"

        return cls(
            lines(list(page)),
            page.number,
            page.paginator.num_pages,
            link(page.number - 1) if page.has_previous() else "",
            link(page.number + 1) if page.has_next() else "",
        )
