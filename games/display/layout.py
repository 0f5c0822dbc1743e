"""A board's fourteen holes, in the order that they are drawn, and what each offers the viewer."""

from itertools import takewhile
from typing import TYPE_CHECKING

from django.utils.translation import gettext

from games.engine import Side

from . import captions, sentences
from .colours import colours_after
from .hole import Hole, Note
from .plays import play_of, to_json

if TYPE_CHECKING:
    from .board import Board


def holes_of(board: "Board") -> list[Hole]:
    colours, marked = colours_after(board.start, board.sowings), _marked(board)
    holes: list[Hole] = []
    refusal = captions.refusal(board)
    for side, half in ((board.near, "near"), (board.near.other, "far")):
        for pit, index in enumerate(side.row, 1):
            label = board.voice.say(sentences.PIT, side, pit=pit, seeds=len(colours[index]))
            classes = f"p{len(holes)} {half} pit{' marked' if index in marked else ''}"
            holes.append(Hole(index, colours[index], label, classes, refusal=refusal))
            _tag(holes[-1], board.guides.get(index))
            _furnish(board, holes[-1], side, pit)
        stored, classes = colours[side.store], f"p{len(holes)} {half} store"
        label = board.voice.say(sentences.STORE, side, seeds=len(stored))
        holes.append(Hole(side.store, stored, label, classes, owner=board.plate(side)))
        _tag(holes[-1], board.guides.get(side.store))
        if side is Side.NORTH:
            holes[-1].face = board.face
    if board.plate_opens:
        holes[-1].opens = board.plate_opens
        holes[-1].opens_label = gettext("%(name)s: change the opponent") % {"name": board.far_plate}
    return holes


def _furnish(board: "Board", hole: Hole, side: Side, pit: int) -> None:
    """Make a button of a pit of the viewer's, and say what one of the mover's would do."""
    to_move = side is board.position.to_move
    if to_move:
        _tag(hole, board.notes.get(pit))
    if side not in board.hands or not (to_move or len(board.hands) == 1):
        return
    hole.pit, hole.id = pit, f"{board.id}-pit-{pit}"
    if to_move and hole.colours and board.can_sow:
        sowing = board.position.sow(pit)
        hole.play, hole.preview = to_json(play_of(sowing, board.voice)), board.voice.preview(sowing)
        hole.label += f". {hole.preview}"


def _tag(hole: Hole, note: Note | None) -> None:
    hole.note = note or hole.note
    if note and note.spoken:
        # Translators: For a screen reader, a pit and then its tag: "Your pit 3, 4 seeds, the hint".
        hole.label = gettext("%(pit)s, %(tag)s") % {"pit": hole.label, "tag": note.spoken}


def _marked(board: "Board") -> set[int]:
    """Return the pits of the last turn, unless it was the viewer's own."""
    if board.about:
        return {board.about.origin}
    if not board.sowings or board.is_finished:
        return set()
    side = board.sowings[-1].side
    last_turn = takewhile(lambda sowing: sowing.side is side, reversed(board.sowings))
    return set() if side is board.voice.you else {sowing.origin for sowing in last_turn}
