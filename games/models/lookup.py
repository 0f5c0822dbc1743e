"""Names that a release exported. Each is one line of the ORM, which new code uses directly."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.db import models
from typing_extensions import deprecated

Row = TypeVar("Row", bound=models.Model)


@deprecated("Use filter(pk=key).first().")
def by_primary_key(model: type[Row], key: Any) -> Row | None:
    return model._default_manager.filter(pk=key).first()


@deprecated("Use select_related(*related).filter(**where).first().")
def by_unique(model: type[Row], *related: str, **where: Any) -> Row | None:
    rows = model._default_manager.filter(**where)
    return (rows.select_related(*related) if related else rows).first()


@deprecated("Use filter(**where).update(**values).")
def update_where(model: type[Row], where: Mapping[str, Any], values: Mapping[str, Any]) -> int:
    return model._default_manager.filter(**where).update(**values)
