"""Fetching one row by its primary key, for the reads that every sowing makes.

The ORM takes longer to write such a query than the database takes to answer it.
"""

from typing import Any, TypeVar

from django.db import connection, models

Row = TypeVar("Row", bound=models.Model)


def by_primary_key(model: type[Row], key: Any) -> Row | None:
    table, field = model._meta.db_table, model._meta.pk
    rows = model._default_manager.raw(
        f"SELECT * FROM {table} WHERE {field.column} = %s",
        [field.get_db_prep_value(key, connection)],
    )
    return next(iter(rows), None)
