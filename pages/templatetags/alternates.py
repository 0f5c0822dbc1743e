"""The addresses of a page that has one for each language."""

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils import translation

register = template.Library()


@register.simple_tag(takes_context=True)
def plain_address(context: template.Context) -> str:
    """The address that follows each visitor's language."""
    return reverse(f"pages:{context['request'].resolver_match.url_name}")


@register.simple_tag(takes_context=True)
def alternate_addresses(context: template.Context) -> dict[str, str]:
    request = context["request"]
    paths = {"x-default": plain_address(context)}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            paths[code] = reverse(f"in_language:{request.resolver_match.url_name}")
    return {code: request.build_absolute_uri(path) for code, path in paths.items()}
