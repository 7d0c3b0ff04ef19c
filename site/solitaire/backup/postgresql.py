"""Copies rows between the site's PostgreSQL and a SQLite file that has the same tables."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path
from uuid import UUID

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction

quote = connection.ops.quote_name


def copy_to(path: Path) -> None:
    with closing(sqlite3.connect(path)) as file, file, transaction.atomic():
        with connection.cursor() as cursor:  # so that all tables are read as of the same moment
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        for table, columns in _tables().items():
            file.execute(f"DELETE FROM {quote(table)}")
            places = ", ".join("?" * len(columns))
            with connection.chunked_cursor() as rows:
                rows.execute(f"SELECT {', '.join(columns)} FROM {quote(table)}")
                file.executemany(
                    f"INSERT INTO {quote(table)} ({', '.join(columns)}) VALUES ({places})",
                    ([_for_sqlite(value) for value in row] for row in rows),
                )


def copy_from(path: Path) -> None:
    tables = _tables()
    with (
        closing(sqlite3.connect(path)) as file,
        transaction.atomic(),
        connection.cursor() as cursor,
    ):
        for statement in connection.ops.sql_flush(no_style(), list(tables), allow_cascade=True):
            cursor.execute(statement)
        for table, columns in tables.items():
            names = ", ".join(columns)
            # COPY reads text, and PostgreSQL understands SQLite's spelling of every type we use.
            copying = cursor.copy(f"COPY {quote(table)} ({names}) FROM STDIN")
            with connection.wrap_database_errors, copying as target:
                for row in file.execute(f"SELECT {names} FROM {quote(table)}"):
                    target.write_row(row)
        models = apps.get_models(include_auto_created=True)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _tables() -> dict[str, list[str]]:
    """Table → columns. The search index differs between databases, so a restore rebuilds it."""
    return {
        meta.db_table: [quote(str(field.column)) for field in meta.local_concrete_fields]
        for meta in (model._meta for model in apps.get_models(include_auto_created=True))
        if meta.managed and not meta.proxy and meta.app_label != "wagtailsearch"
    }


def _for_sqlite(value: object) -> object:
    if isinstance(value, datetime):
        return str(value.astimezone(UTC).replace(tzinfo=None))
    if isinstance(value, UUID):
        return value.hex
    return str(value) if isinstance(value, date | time | Decimal) else value
