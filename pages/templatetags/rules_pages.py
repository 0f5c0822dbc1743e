from django import template
from django.urls import reverse

from games.engine import Rules

register = template.Library()

_OWN_PAGES = {
    Rules.KALAH: "pages:how_to_play",
    Rules.AVALANCHE: "pages:avalanche",
    Rules.OWARE: "pages:oware",
}


@register.filter
def rules_address(rules: Rules) -> str:
    """Return where these rules are explained."""
    if rules in _OWN_PAGES:
        return reverse(_OWN_PAGES[rules])
    return reverse("pages:how_to_play", fragment=rules)
