"""Reading and updating one row, for the queries that every sowing makes.

The ORM takes several times longer to write such a query than the database takes to answer it, so
each is written once and kept. This leans on Django's compiler: a test holds it equal to the ORM.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.expressions import RawSQL
from django.db.models.query import get_related_populators

Row = TypeVar("Row", bound=models.Model)


def by_primary_key(model: type[Row], key: Any) -> Row | None:
    return by_unique(model, **{model._meta.pk.name: key})


def by_unique(model: type[Row], *related: str, **where: Any) -> Row | None:
    """Do what `select_related(*related).filter(**where).first()` does, for a unique `where`."""
    connection, select = connections[DEFAULT_DB_ALIAS], _select(model, related, tuple(where))
    with connection.cursor() as cursor:
        cursor.execute(select.sql, _parameters(model, where, connection))
        if not (row := list(cursor.fetchone() or ())):
            return None
    for place, (converters, column) in select.converters.items():
        for convert in converters:
            row[place] = convert(row[place], column, connection)
    found = model.from_db(DEFAULT_DB_ALIAS, select.names, row[: len(select.names)])
    for populator in select.populators:
        populator.populate(row, found)
    return found


def update_where(model: type[Row], where: Mapping[str, Any], values: Mapping[str, Any]) -> int:
    """Do what `filter(**where).update(**values)` does, for a `where` of plain values, none null."""
    connection = connections[DEFAULT_DB_ALIAS]
    parameters = _parameters(model, values, connection) + _parameters(model, where, connection)
    with connection.cursor() as cursor:
        cursor.execute(_update(model, tuple(where), tuple(values)), parameters)
        return int(cursor.rowcount)


def _parameters(model: Any, values: Mapping[str, Any], connection: Any) -> list[Any]:
    return [
        model._meta.get_field(name).get_db_prep_save(getattr(value, "pk", value), connection)
        for name, value in values.items()
    ]


class _Select:
    def __init__(self, model: Any, related: tuple[str, ...], where: tuple[str, ...]) -> None:
        rows = model.objects.select_related(*related) if related else model.objects.all()
        for name in where:
            rows = rows.filter(**{name: RawSQL("%s", [None])})
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, _ = compiler.as_sql()
        self.names = [field.attname for field in model._meta.concrete_fields]
        self.converters = compiler.get_converters([column for column, *_ in compiler.select])
        self.populators = get_related_populators(  # type: ignore[call-arg]  # Stubs are for 6.1.
            compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
        )


_select = cache(_Select)


@cache
def _update(model: Any, where: tuple[str, ...], values: tuple[str, ...]) -> str:
    def equal(names: Iterable[str]) -> list[str]:
        return [f'"{model._meta.get_field(name).column}" = %s' for name in names]

    changes, conditions = ", ".join(equal(values)), " AND ".join(equal(where))
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE {conditions}"
