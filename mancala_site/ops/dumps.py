"""The `jsonl` format of `dumpdata` and `loaddata`, which also reads an earlier release's dump.

Migrations bring a database up to date, but not a dump, which names its models and fields.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.serializers import jsonl, python
from django.core.serializers.base import DeserializedObject

Serializer = jsonl.Serializer

_DROPPED_MODELS = {"games.allowance", "games.search", "django_tasks_database.dbtaskresult"}
_RENAMED_MODELS = {"daily.group": "groups.group", "daily.member": "groups.member"}
_DROPPED_FIELDS = {"allows_undo", "allows_hints", "claimed_until"}
_RENAMED_FIELDS = {
    "daily.dailyboard": {"position": "start_text"},
    "games.game": {"start": "start_text", "position": "position_text"},
    "games.player": {"claim": "csrf_digest"},
}


def Deserializer(lines: Iterable[bytes], **options: Any) -> Iterator[DeserializedObject]:  # noqa: N802
    rows = (json.loads(line) for line in lines if line.strip())
    kept: Any = (_brought_up_to_date(row) for row in rows if _is_kept(row))
    yield from python.Deserializer(kept, **options)


def _is_kept(row: dict[str, Any]) -> bool:
    is_unfinished_proof = row["model"] == "daily.proof" and row["fields"]["gain"] is None
    return row["model"] not in _DROPPED_MODELS and not is_unfinished_proof


def _brought_up_to_date(row: dict[str, Any]) -> dict[str, Any]:
    model = _RENAMED_MODELS.get(row["model"], row["model"])
    renamed = _RENAMED_FIELDS.get(model, {})
    fields = {
        renamed.get(name, name): value
        for name, value in row["fields"].items()
        if name not in _DROPPED_FIELDS
    }
    if model == "games.game" and fields["winner"] and not fields.get("ending"):
        fields["ending"] = "resignation" if fields["resigned"] else "empty-row"
    return row | {"model": model, "fields": fields}
