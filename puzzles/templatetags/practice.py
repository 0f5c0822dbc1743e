"""`{% practice_against fault %}`: a link to the puzzles that train a kind of mistake."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from analysis.reasons import Fault
from puzzles.themes import Theme

register = template.Library()


@register.simple_tag
def practice_against(fault: Fault) -> SafeString:
    address = reverse("puzzles:next", query={"theme": Theme.against(fault)})
    words = _("Practise with puzzles")
    return format_html('<a id="practice" class="whole" href="{}">{}</a>', address, words)
