"""Every sentence that the offline board may say, for `static/js/offline/voice.js`."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.display import ending, sentences
from games.display.sentences import Role
from games.display.voice import seat_name
from games.engine import MAX_SEEDS, Side
from games.models import Player

_PLAIN = {
    "plate": sentences.PLATE,
    "turn": sentences.TURN,
    "ends_in_pit": sentences.ENDS_IN_PIT,
    "ends_in_store": sentences.ENDS_IN_STORE,
    "would_go_again": sentences.WOULD_GO_AGAIN,
    "stores_nothing": sentences.STORES_NOTHING,
    "would_end": sentences.WOULD_END,
    "would_repeat": sentences.WOULD_REPEAT,
    "warns_of_repeat": sentences.WARNS_OF_REPEAT,
    "ends_game": sentences.ENDS_GAME,
    "must_feed": sentences.MUST_FEED,
    "does_not_feed": sentences.DOES_NOT_FEED,
    "pit_is_empty": sentences.PIT_IS_EMPTY,
    "not_your_turn": sentences.NOT_YOUR_TURN,
    "change_opponent": sentences.CHANGE_OPPONENT,
    "sowed": sentences.SOWED,
    "goes_again": sentences.GOES_AGAIN,
    "pick_up": sentences.PICK_UP,
    "took": sentences.TOOK,
    "sure_win": sentences.SURE_WIN,
    "won_by_half": sentences.WON_BY_HALF,
    "last_seed": sentences.LAST_SEED,
    "finished_early": sentences.FINISHED_EARLY,
    "wins": sentences.WINS,
    "tie": sentences.TIE,
    "so_close": sentences.SO_CLOSE,
    "good_game": sentences.GOOD_GAME,
    "you_beat": _("You beat %(name)s!"),
    "next_rung": _("Next: %(name)s"),
    "try_rung": _("Try %(name)s"),
    "side_by_side": _("Side by side"),
    "face_to_face": _("Face to face"),
    "no_moves": _("None yet."),
    "moved_on": _("The game had moved on. This is the board now."),
    "offline": _("Offline. Games stay on this device for now."),
    "no_hints": _("Hints need a connection."),
    "computer_waits": _("%(name)s needs a connection, and moves when it is back."),
    "no_storage": _("This browser will not store your game, so keep this page open."),
}
_COUNTED = {
    "pit": sentences.PIT,
    "store": sentences.STORE,
    "would_capture": sentences.WOULD_CAPTURE,
    "would_store": sentences.WOULD_STORE,
    "captured": sentences.CAPTURED,
    "chain_of": sentences.CHAIN_OF,
    "relay_stored": sentences.RELAY_STORED,
    "swept": sentences.SWEPT,
    "best_capture": ending.BEST_CAPTURE,
    "best_chain": ending.BEST_CHAIN,
    "best_sweep": ending.BEST_SWEEP,
}
"""These are written out for every number, so that no script needs to know a language's plurals."""
_GAPS = {"name": "{name}", "pit": "{pit}", "seeds": "{seeds}"}


def in_this_language() -> dict[str, object]:
    return {
        **{key: _by_role(sentence, _with_gaps) for key, sentence in _PLAIN.items()},
        **{key: _by_role(sentence, _for_every_count) for key, sentence in _COUNTED.items()},
        **dict(Player.Level.choices),
        **{side.name.lower(): seat_name(side) for side in Side},
        "endings": sentences.ENDINGS,
        "remarks": {remark.name.lower(): words for remark, words in sentences.REMARKS.items()},
        "would_do": {remark.name.lower(): words for remark, words in sentences.WOULD_DO.items()},
    }


def _by_role(sentence: Any, write: Callable[[Any], object]) -> object:
    if not isinstance(sentence, Mapping):
        return write(sentence)
    return {"you": write(sentence[Role.YOU]), "named": write(sentence[Role.NAMED])}


def _with_gaps(sentence: Any) -> str:
    return str(sentence % _GAPS)


def _for_every_count(sentence: Any) -> list[str]:
    numbers = (dict.fromkeys(["seeds", "pits", "count"], count) for count in range(MAX_SEEDS + 1))
    return [sentence % (_GAPS | number) for number in numbers]
