"""`{% diagram position pit %}`: a picture of a position or a sowing, worked out by the engine."""

from typing import Any

from django import template

from games.display import Voice, seeds
from games.display.plays import gatherings
from games.engine import HOLES, Position, Side

register = template.Library()

_STEP = 40


def _centre(hole: int) -> tuple[int, int]:
    if hole in (Side.SOUTH.store, Side.NORTH.store):
        return (7 * _STEP if hole == Side.SOUTH.store else 0) + 26, 48
    return ((hole + 1) * _STEP + 26, 69) if hole < 6 else ((13 - hole) * _STEP + 26, 27)


def _picture(position: Position, styles: dict[int, str], caption: str) -> dict[str, Any]:
    own, other = (", ".join(map(str, position.row(side))) for side in Side)
    spoken = (
        f"{caption} Your pits: {own}. Your store: {position.store(Side.SOUTH)}. "
        f"Their pits: {other}. Their store: {position.store(Side.NORTH)}."
    )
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
    sowing, voice = position.sow(pit), Voice.against("The other side")
    styles = dict.fromkeys(sowing.path, "passed") | {sowing.last_hole: "last"}
    styles |= dict.fromkeys(gatherings(sowing)[0], "last")
    lifted = f"{voice.does(sowing.side, 'lift', 'lifts')} {seeds(len(sowing.path))} from pit {pit}."
    ended = f"The last lands in {voice.hole(sowing.last_hole)}."
    told = f"{ended} {voice.outcome(sowing)} {voice.sweep(sowing)}".strip()
    before = _picture(position, {sowing.origin: "lifted"}, lifted)
    return {"pictures": [before, _picture(sowing.after, styles, told)]}
