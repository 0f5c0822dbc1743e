"""Tags that every template has."""

from functools import cache
from typing import Any

import segno
from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token, token_kwargs
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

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
def qr_code(text: str, label: str) -> SafeString:
    picture = segno.make_qr(text, error="m").svg_inline(omitsize=True, light="#fff", border=3)
    return format_html(
        '<div class="qr" role="img" aria-label="{}">{}</div>', label, mark_safe(picture)
    )


@register.simple_tag(takes_context=True)
def menu_link(context: template.Context, name: str, label: str, symbol: str) -> SafeString:
    address, here = reverse(name), getattr(context.get("request"), "path", "")
    is_here = here == address or (address != "/" and here.startswith(address))
    current = mark_safe(' aria-current="page"' if is_here else "")
    return format_html('<a href="{}"{}>{}{}</a>', address, current, icon(symbol), label)


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as name %}` keeps a block's text, as Django can render a block only once."""
    return content


@register.tag
def once(parser: Parser, token: Token) -> template.Node:
    """`{% once can_undo=game.can_undo %}` renders its block once for each way its flags can be.

    The block sees those flags and nothing else, so it can hold nothing of a visitor's.
    """
    words = token.split_contents()[1:]
    flags = token_kwargs(words, parser)
    if words:
        raise template.TemplateSyntaxError(f"`once` takes name=value, not {words[0]!r}.")
    block = parser.parse(["endonce"])
    parser.delete_first_token()
    return _Once(flags, block)


class _Once(template.Node):
    def __init__(self, flags: dict[str, FilterExpression], block: NodeList) -> None:
        self.flags, self.block = flags, block
        self.rendered: dict[tuple[bool, ...], str] = {}

    def render(self, context: template.Context) -> str:
        values = tuple(bool(flag.resolve(context)) for flag in self.flags.values())
        if values not in self.rendered:
            named: dict[str, Any] = dict(zip(self.flags, values, strict=True))
            self.rendered[values] = self.block.render(context.new(named))
        return self.rendered[values]
