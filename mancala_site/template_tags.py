"""Tags that every template has."""

import re
import secrets
from datetime import date
from functools import cache, lru_cache

import segno
from django import forms, template
from django.conf import settings
from django.template import defaultfilters
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext

register = template.Library()


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """Draw one of the symbols in `icons.svg`. It is decoration: put words beside it."""
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("img/icons.svg"),
        name,
    )


@register.simple_tag
def form_key() -> SafeString:
    """Tell this form from every other, so that `key_for_form` knows it if it is sent twice."""
    return format_html('<input type="hidden" name="form_key" value="{}">', secrets.token_hex(16))


@register.filter
def chosen(form: forms.BaseForm) -> str:
    """List a form's chosen radio buttons, for the `data-chosen` that styles and `forms.js` use."""
    radios = (field for field in form if isinstance(field.field.widget, forms.RadioSelect))
    return " ".join(f"{field.name}:{field.value()}" for field in radios)


@register.filter(expects_localtime=True)
def date_in_words(day: date, date_format: str) -> str:
    """Django's `date`, for a day that people read. French, for one, begins a month with “1er”."""
    if day.day == 1:
        # Translators: A date format. It takes the place of j on the first day of a month.
        first = pgettext("the first day of a month", "j")
        date_format = re.sub(r"(?<!\\)j", lambda _: first, str(date_format))
    return defaultfilters.date(day, date_format)


@register.simple_tag
@lru_cache(maxsize=256)  # Drawing one takes as long as an ordinary page.
def qr_code(text: str, label: str) -> SafeString:
    picture = segno.make_qr(text, error="m").svg_inline(omitsize=True, light="#fff", border=4)
    return format_html(
        '<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(picture)
    )


@register.simple_tag(takes_context=True)
def menu_link(
    context: template.Context, name: str, label: str, symbol: str, badge: str = ""
) -> SafeString:
    request = context.get("request")
    match = getattr(request, "resolver_match", None)
    here = request.path if request else str(context.get("kept_for", ""))
    address = reverse(name, current_app=match and match.namespace)
    is_here = here == address or (address != "/" and here.startswith(address))
    current = mark_safe(' aria-current="page"' if is_here else "")
    return format_html('<a href="{}"{}>{}{}{}</a>', address, current, icon(symbol), label, badge)


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each under its own name. Django's own tag would translate the names."""
    return list(settings.LANGUAGES)


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` keeps a block's text, as Django can render a block only once."""
    return mark_safe(content.strip())
