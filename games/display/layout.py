"""A board's fourteen holes, in the order that they are drawn, and what each offers the viewer."""

from itertools import takewhile

from django.utils.translation import gettext

from games.engine import Ending, Side
from games.players.faces import avatar

from . import captions, sentences
from .colours import colours_after
from .computers import face
from .hole import Hole, Note
from .plays import play_of, to_json
from .state import BoardState


def holes_of(board: BoardState) -> list[Hole]:
    colours = colours_after(board.start, board.sowings)
    marked = _marked(board)
    refusal = captions.refusal(board)
    holes: list[Hole] = []
    for side, half in ((board.near, "near"), (board.near.other, "far")):
        for pit, index in enumerate(side.row, 1):
            label = board.voice.say(sentences.PIT, side, pit=pit, seeds=len(colours[index]))
            classes = f"p{len(holes)} {half} pit{' marked' if index in marked else ''}"
            hole = Hole(index, colours[index], label, classes, refusal=refusal)
            _tag(hole, board.guides.get(index))
            _offer(board, hole, side, pit)
            holes.append(hole)

        stored = colours[side.store]
        label = board.voice.say(sentences.STORE, side, seeds=len(stored))
        store = Hole(side.store, stored, label, f"p{len(holes)} {half} store", board.plate(side))
        _tag(store, board.guides.get(side.store))
        store.picture = _picture(board, side)
        if half == "far" and board.plate_opens:
            store.opens = board.plate_opens
            store.opens_label = sentences.CHANGE_OPPONENT % {"name": store.owner}
        holes.append(store)
    return holes


def _picture(board: BoardState, side: Side) -> str:
    if side is Side.NORTH and board.face:
        return face(board.face, board.expression)
    return avatar(chosen) if (chosen := board.avatars.get(side)) else ""


def _offer(board: BoardState, hole: Hole, side: Side, pit: int) -> None:
    """Make a button of a pit of the viewer's, and say what one of the mover's would do."""
    to_move = side is board.position.to_move
    if to_move:
        _tag(hole, board.notes.get(pit))
    if side not in board.hands or not (to_move or len(board.hands) == 1):
        return
    hole.pit = pit
    hole.id = f"{board.id}-pit-{pit}"
    if not (to_move and board.can_sow):
        return
    if pit in board.position.barred_pits():
        hole.classes += " barred"
        hole.refusal = str(sentences.DOES_NOT_FEED)
        hole.label += f". {hole.refusal}"
    elif pit in board.position.legal_pits():
        sowing = board.position.sow(pit)
        if sowing.ending is Ending.REPETITION and not hole.note:
            hole.note = Note(str(sentences.ENDS_GAME), "")
        hole.play = to_json(play_of(sowing, board.voice))
        hole.preview = board.voice.preview(sowing)
        hole.label += f". {hole.preview}"


def _tag(hole: Hole, note: Note | None) -> None:
    hole.note = note or hole.note
    if note and note.spoken:
        # Translators: For a screen reader, a pit and then its tag: "Your pit 3, 4 seeds, the hint".
        hole.label = gettext("%(pit)s, %(tag)s") % {"pit": hole.label, "tag": note.spoken}


def _marked(board: BoardState) -> set[int]:
    """Return the pits of the last turn, unless it was the viewer's own."""
    if board.about:
        return {board.about.origin}
    if not board.sowings or board.is_finished:
        return set()
    side = board.sowings[-1].side
    last_turn = takewhile(lambda sowing: sowing.side is side, reversed(board.sowings))
    return set() if side is board.voice.you else {sowing.origin for sowing in last_turn}
