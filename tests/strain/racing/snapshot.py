"""Every row of the database, to put back before each race."""

from typing import Any

from django.db import connection, transaction


class Snapshot:
    def __init__(self) -> None:
        self._statements: list[tuple[str, list[Any]]] = []
        with connection.cursor() as cursor:
            for table in connection.introspection.django_table_names():
                cursor.execute(f"SELECT * FROM {table}")
                self._statements.append((f"DELETE FROM {table}", []))
                if rows := cursor.fetchall():
                    marks = ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
                    values = [value for row in rows for value in row]
                    self._statements.append((f"INSERT INTO {table} VALUES {marks}", values))
        if connection.vendor == "postgresql":
            # It can take them all in one trip.
            compose = connection.ops.compose_sql  # type: ignore[attr-defined]
            script = ";".join(compose(*statement) for statement in self._statements)
            self._statements = [(script, [])]

    @transaction.atomic
    def put_back(self) -> None:
        """Foreign keys are checked at the commit, so the tables can go in any order."""
        with connection.cursor() as cursor:
            for statement, values in self._statements:
                cursor.execute(statement, values or None)
