"""`{% diagram position pit %}`: a picture of a position or of your sowing, from its events."""

from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display import Role, Voice, in_a_row
from games.display.colours import colours_after
from games.engine import Capture, Drop, Position, Side, Sowing

register = template.Library()

_STORES = (Side.SOUTH.store, Side.NORTH.store)
_AS_READ = [Side.NORTH.store, *reversed(Side.NORTH.row), Side.SOUTH.store, *Side.SOUTH.row]


def _picture(
    position: Position, colours: list[list[str]], styles: dict[int, str], caption: str
) -> dict[str, Any]:
    own, other = (", ".join(map(str, position.row(side))) for side in Side)
    rows = _(
        "Your pits: %(own)s. Your store: %(own_store)s. "
        "Their pits: %(other)s. Their store: %(other_store)s."
    )
    stores = {"own_store": position.store(Side.SOUTH), "other_store": position.store(Side.NORTH)}
    spoken = f"{caption} {rows % {'own': own, 'other': other, **stores}}"
    holes = [(colours[hole], hole in _STORES, styles.get(hole, "")) for hole in _AS_READ]
    return {"holes": holes, "rules": position.rules, "caption": caption, "spoken": spoken}


@register.inclusion_tag("pages/_diagram.html")
def diagram(notation: str, pit: int = 0, caption: str = "") -> dict[str, Any]:
    position = Position.parse(notation)
    colours = colours_after(position, [])
    if not pit:
        return {"pictures": [_picture(position, colours, {}, caption)], "numbered": True}
    sowing = position.sow(pit)
    voice = Voice.against(Role.OTHER_SIDE)
    styles = {event.hole: "passed" for event in sowing.events if isinstance(event, Drop)}
    captured = [pit for event in sowing.events if isinstance(event, Capture) for pit in event.pits]
    styles |= dict.fromkeys([sowing.last_hole, *captured], "last")
    seeds = position.counts[sowing.origin]
    lifted = ngettext(
        "You lift %(seeds)s seed from pit %(pit)s.",
        "You lift %(seeds)s seeds from pit %(pit)s.",
        seeds,
    ) % {"seeds": seeds, "pit": pit}
    told = in_a_row(
        _landing(sowing), voice.outcome(sowing), voice.remark(sowing), voice.sweep(sowing)
    )
    before = _picture(position, colours, {sowing.origin: "lifted"}, lifted)
    after = _picture(sowing.after, colours_after(position, [sowing]), styles, told)
    return {"pictures": [before, after]}


@register.inclusion_tag("pages/_diagram.html")
def sown(notation: str, pit: int) -> dict[str, Any]:
    """Only the picture of what a sowing leaves, for where room is short."""
    _before, after = diagram(notation, pit)["pictures"]
    return {"pictures": [after | {"caption": ""}]}


@register.inclusion_tag("pages/_sketch.html")
def sketch(rows: int, pits: int) -> dict[str, Any]:
    """The bare shape of a board."""
    return {"rows": range(rows), "pits": range(pits)}


def _landing(sowing: Sowing) -> str:
    owner = Side.owning(last := sowing.last_hole)
    if last == owner.store:
        return _("The last lands in your store.")
    place = {"pit": owner.row.index(last) + 1}
    if owner is sowing.side:
        return _("The last lands in your pit %(pit)s.") % place
    return _("The last lands in the other side’s pit %(pit)s.") % place
