"""`{% zone_attributes %}`: what `static/js/zone.js` needs to know of a page."""

from django import template
from django.conf import settings
from django.utils import timezone
from django.utils.html import format_html

register = template.Library()

_DATED_APPS = {"daily", "groups"}


@register.simple_tag(takes_context=True)
def zone_attributes(context: template.Context) -> str:
    """Name the zone that a page is drawn for, and mark one that another zone would change."""
    if settings.DAILY_ZONE or not (request := context.get("request")):
        return ""
    match = request.resolver_match
    is_dated = request.method == "GET" and match and match.app_name in _DATED_APPS
    zone = timezone.get_current_timezone_name()
    return format_html('data-zone="{}"{}', zone, " data-dated" if is_dated else "")
