"""Fetching one row by its primary key, for the reads that every sowing makes.

The ORM takes longer to write such a query than the database takes to answer it, so it is written
once for each model.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models

Row = TypeVar("Row", bound=models.Model)


def by_primary_key(model: type[Row], key: Any) -> Row | None:
    connection, (sql, names, converters) = connections[DEFAULT_DB_ALIAS], _prepared(model)
    with connection.cursor() as cursor:
        cursor.execute(sql, [model._meta.pk.get_db_prep_value(key, connection)])
        if not (values := list(cursor.fetchone() or ())):
            return None
    for place, convert, column in converters:
        values[place] = convert(values[place], column, connection)
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _prepared(model: Any) -> tuple[str, list[str], list[tuple[int, Callable[..., Any], Any]]]:
    meta, ops = model._meta, connections[DEFAULT_DB_ALIAS].ops
    fields, converters = meta.concrete_fields, []
    for place, field in enumerate(fields):
        column = field.get_col(meta.db_table)
        converters += [(place, convert, column) for convert in ops.get_db_converters(column)]
    columns = ", ".join(ops.quote_name(field.column) for field in fields)
    sql = f"SELECT {columns} FROM {meta.db_table} WHERE {meta.pk.column} = %s"
    return sql, [field.attname for field in fields], converters
