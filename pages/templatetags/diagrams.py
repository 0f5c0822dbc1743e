"""`{% diagram position pit %}`: a picture of a position or of your sowing, from its events."""

from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.display import Role, Voice, in_a_row
from games.engine import HOLES, Capture, Drop, Position, Side, Sowing

register = template.Library()

_STEP = 40


def _centre(hole: int) -> tuple[int, int]:
    if hole in (Side.SOUTH.store, Side.NORTH.store):
        return (7 * _STEP if hole == Side.SOUTH.store else 0) + 26, 48
    return ((hole + 1) * _STEP + 26, 69) if hole < 6 else ((13 - hole) * _STEP + 26, 27)


def _picture(position: Position, styles: dict[int, str], caption: str) -> dict[str, Any]:
    own, other = (", ".join(map(str, position.row(side))) for side in Side)
    rows = _(
        "Your pits: %(own)s. Your store: %(own_store)s. "
        "Their pits: %(other)s. Their store: %(other_store)s."
    )
    stores = {"own_store": position.store(Side.SOUTH), "other_store": position.store(Side.NORTH)}
    spoken = f"{caption} {rows % {'own': own, 'other': other, **stores}}"
    holes = [
        (*_centre(hole), hole % 7 == 6, position.counts[hole], styles.get(hole, ""))
        for hole in range(HOLES)
    ]
    return {"holes": holes, "caption": caption, "spoken": spoken}


@register.inclusion_tag("pages/_diagram.html")
def diagram(notation: str, pit: int = 0, caption: str = "") -> dict[str, Any]:
    position = Position.parse(notation)
    if not pit:
        return {"pictures": [_picture(position, {}, caption)], "numbered": True}
    sowing, voice = position.sow(pit), Voice.against(Role.OTHER_SIDE)
    styles = {event.hole: "passed" for event in sowing.events if isinstance(event, Drop)}
    captured = [pit for event in sowing.events if isinstance(event, Capture) for pit in event.pits]
    styles |= dict.fromkeys([sowing.last_hole, *captured], "last")
    seeds = position.counts[sowing.origin]
    lifted = ngettext(
        "You lift %(seeds)s seed from pit %(pit)s.",
        "You lift %(seeds)s seeds from pit %(pit)s.",
        seeds,
    ) % {"seeds": seeds, "pit": pit}
    told = in_a_row(_landing(sowing), voice.outcome(sowing), voice.sweep(sowing))
    before = _picture(position, {sowing.origin: "lifted"}, lifted)
    return {"pictures": [before, _picture(sowing.after, styles, told)]}


def _landing(sowing: Sowing) -> str:
    owner = Side.owning(last := sowing.last_hole)
    if last == owner.store:
        return _("The last lands in your store.")
    place = {"pit": owner.row.index(last) + 1}
    if owner is sowing.side:
        return _("The last lands in your pit %(pit)s.") % place
    return _("The last lands in the other side’s pit %(pit)s.") % place
