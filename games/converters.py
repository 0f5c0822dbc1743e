"""The `key` in an address: a game's, or an invitation's."""

from django.urls import register_converter
from django.urls.converters import StringConverter


class KeyConverter(StringConverter):
    regex = "[0-9a-zA-Z]{1,64}"

    def to_python(self, value: str) -> str:
        return value.lower()


def register() -> None:
    register_converter(KeyConverter, "key")
