from django import template

from games.requests import Request
from notifications import keys, subscriptions

register = template.Library()
register.simple_tag(subscriptions.is_noted, name="is_subscribed")

_OFFERED_ON = "notifications_offered_on"


@register.simple_tag
def public_key() -> str:
    return keys.signing_key().public


@register.simple_tag
def offers_notifications(request: Request, page: str) -> bool:
    """They are offered once: on the first page that asks this after a move, until it answers."""
    if "has_sown" not in request.POST or subscriptions.is_noted(request):
        return False
    return bool(request.session.setdefault(_OFFERED_ON, page) == page)
