"""A sowing as JSON for `static/js/sowing.js`, which replays its events and knows no rule."""

import json
from typing import Any

from games.engine import Capture, Drop, Event, Lift, Sowing

from . import sentences
from .computers import Expression
from .voice import Voice, in_a_row


def to_json(plays: object) -> str:
    return json.dumps(plays, separators=(",", ":"), ensure_ascii=False)


def play_of(sowing: Sowing, voice: Voice) -> dict[str, Any]:
    events = [_event(event, sowing, voice) for event in sowing.events]
    for event, lift in zip(events[1:], sowing.events[1:], strict=True):
        if isinstance(lift, Lift):
            event["label"] = sentences.PICK_UP % {"seeds": lift.seeds}
    play = {"from": sowing.origin, "words": voice.sowed(sowing), "events": events}
    if sowing.before.rule_set.has_relays and sowing.stored:
        told = {"label": f"+{sowing.stored}", "words": voice.relay(sowing)}
        play["stores"] = {"hole": sowing.side.store, **told}
    if sowing.goes_again:
        play["again"] = {"hole": sowing.last_hole, "words": voice.outcome(sowing)}
    if sowing.before.rule_set.positions_recur:
        play["brisk"] = True
    remark = "" if sowing.captured or sowing.ends_game else voice.remark(sowing)
    if news := voice.news(sowing) or remark:
        play["news"] = news
    return play


def _event(event: Event, sowing: Sowing, voice: Voice) -> dict[str, Any]:
    if isinstance(event, Drop):
        return {"type": "drop", "hole": event.hole}
    if isinstance(event, Lift):
        return {"type": "lift", "hole": event.hole}
    kind = "capture" if isinstance(event, Capture) else "sweep"
    gathering = {"type": kind, "pits": event.pits, "store": event.store}
    # The rest of a chain, or the second row's sweep, has been told of with the first.
    if event is not next(first for first in sowing.events if type(first) is type(event)):
        return gathering
    if isinstance(event, Capture):
        words = in_a_row(voice.outcome(sowing), voice.remark(sowing))
        return gathering | {"words": words, "face": Expression.after([sowing])}
    return gathering | {"words": voice.sweep(sowing)}
