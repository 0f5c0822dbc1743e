from django import template

from games.display import RULE_NAMES
from games.engine import Rules

register = template.Library()


@register.filter
def house_rules(rules: str) -> str:
    """Name any rules but Classic, which go without saying."""
    return "" if Rules(rules).is_default else str(RULE_NAMES[Rules(rules)])
