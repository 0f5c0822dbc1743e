"""A sowing as JSON for `static/js/sowing.js`, which replays its events and knows no rule."""

import json
from typing import Any

from django.utils.translation import gettext

from games.engine import Capture, Drop, Event, Lift, Sowing

from .computers import Expression
from .voice import Voice


def to_json(plays: object) -> str:
    return json.dumps(plays, separators=(",", ":"), ensure_ascii=False)


def play_of(sowing: Sowing, voice: Voice) -> dict[str, Any]:
    events = [_event(event, sowing, voice) for event in sowing.events]
    for event, lift in zip(events[1:], sowing.events[1:], strict=True):
        if isinstance(lift, Lift):
            event["label"] = gettext("Pick up %(seeds)s") % {"seeds": lift.seeds}
    play = {"from": sowing.origin, "words": voice.sowed(sowing), "events": events}
    if sowing.before.rule_set.has_relays and sowing.stored:
        told = {"label": f"+{sowing.stored}", "words": voice.relay(sowing)}
        play["stores"] = {"hole": sowing.side.store, **told}
    if sowing.goes_again:
        play["again"] = {"hole": sowing.last_hole, "words": voice.outcome(sowing)}
    if news := voice.news(sowing):
        play["news"] = news
    return play


def _event(event: Event, sowing: Sowing, voice: Voice) -> dict[str, Any]:
    if isinstance(event, Drop):
        return {"type": "drop", "hole": event.hole}
    if isinstance(event, Lift):
        return {"type": "lift", "hole": event.hole}
    gathering = {"pits": event.pits, "store": event.store}
    if isinstance(event, Capture):
        told = {"words": voice.outcome(sowing), "face": Expression.after([sowing])}
        return {"type": "capture", **told, **gathering}
    return {"type": "sweep", "words": voice.sweep(sowing), **gathering}
