"""Everything that writes, the pages that read the most, and which of them can meet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations_with_replacement

from tests.strain.racing.scenes import CHOICES, INVITATION, SUBSCRIPTION, SURE_WIN

PLAYER = "player"
"""It writes or locks the player's own row."""
EVERYTHING = "everything"
"""It merges or deletes the player, or takes them off a browser."""


@dataclass(frozen=True)
class Action:
    name: str
    path: str
    fields: Mapping[str, str] | None
    """What is posted, beside the form's hidden fields. None for a page that is only read."""
    scene: str = ""
    touches: set[str] = field(default_factory=set)
    """Beside the thing of its scene."""
    who: str = "me"
    form_at: str = ""
    """The page with its form, if that is not at `path`."""
    is_refused_alone: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.scene})" if self.scene else self.name

    @property
    def thing(self) -> str:
        return self.scene.partition(":")[0]

    @property
    def reach(self) -> set[str]:
        return (self.touches | {self.thing}) - {""}


def _button(scene: str, path: str, action: str, *touches: str, who: str = "me") -> Action:
    name = action if who == "me" else f"the {who}'s {action}"
    return Action(name, path, {"action": action}, scene, set(touches), who)


def _beside(scene: str, who: str = "me", **fields: str) -> Action:
    name = f"{''.join(fields.values()) or 'look'} by {who}"
    return Action(name, "{match}company/", fields, scene, who=who, form_at="{match}")


def _removal(scene: str, change: str, who: str = "me") -> Action:
    path = f"{{match}}{change}/"
    return Action(f"{change} by {who}", path, {}, scene, who=who, form_at="{match}")


def _in_group(change: str, who: str = "me", **fields: str) -> Action:
    path = f"{{group}}{change}/"
    form_at = "{group}settings/"
    return Action(f"{change} by {who}", path, fields, "group: keeping", who=who, form_at=form_at)


def _at_the_desk(state: str, action: str, path: str = "", **fields: str) -> Action:
    sent = {"action": action, "round": "1", "clock": "3+5", **fields}
    return Action(action, f"{{desk}}{path}", sent, f"group: {state}", {PLAYER}, form_at="/")


_SETTINGS = CHOICES | {"speed": "normal", "theme": "auto"}
_NEXT_STEP = {"pit": "{pit_0}", "action": "{action_0}"}
_HINT = {"action": "hint"}
_RESTORE = "/me/restore/"
_ADD_TO_ME = {"code": "{my_code}", "adds_history": "true"}
_ADD_TO_OTHER = {"code": "{other_code}", "adds_history": "true"}
_KEPT = {
    "owner": "{owner}",
    "key": "{current}",
    "kind": "position",
    "computer": SURE_WIN["level"],
    "rules": "kalah",
    "start": SURE_WIN["position"],
    "base": "6",
    "is_current": "true",
}
_NEW = "newcomer: unknown"
_REPLACES_THE_GAME = {PLAYER, "game"}

PRUNE = Action("prune", "", None, touches={EVERYTHING})
ACTIONS = [
    Action("restore", _RESTORE, _ADD_TO_OTHER, touches={EVERYTHING}),
    Action("switch", _RESTORE, {"code": "{other_code}"}, "code: made", {EVERYTHING}),
    Action("be restored", _RESTORE, _ADD_TO_ME, "code: made", {EVERYTHING}, "tablet"),
    Action("forget", "/me/forget/", {}, touches={EVERYTHING}),
    Action("sign others out", "/me/sign-others-out/", {}, "code: made", {EVERYTHING}),
    Action("delete", "/me/delete/", {}, touches={EVERYTHING}),
    PRUNE,
    Action("the friend deletes", "/me/delete/", {}, touches={"match", "group"}, who="friend"),
    Action("the friend restores", _RESTORE, _ADD_TO_ME, "code: made", {"match", "group"}, "friend"),
    Action("settings", "/settings/", _SETTINGS, touches=_REPLACES_THE_GAME),
    Action("New game", "/new/", CHOICES, touches=_REPLACES_THE_GAME),
    Action("resume", "/resume/{put_aside}/", {}, touches=_REPLACES_THE_GAME, form_at="/"),
    Action("play from here", "/analysis/play/", SURE_WIN, touches=_REPLACES_THE_GAME, form_at="/"),
    *(
        Action(
            f"send {line}",
            "/offline/games/",
            _KEPT | {"sowings": line},
            touches=_REPLACES_THE_GAME,
            form_at="/",
        )
        for line in ("61", "62")
    ),
    Action("sound", "/settings/look/", {"sound": "on"}, touches={PLAYER}, form_at="/"),
    Action("invite", "/friend/", INVITATION, touches={PLAYER}),
    Action("make a group", "/groups/", {"group_name": "Kin", "name": "Ann"}, touches={PLAYER}),
    Action("restore code", "/me/code/", {}, touches={PLAYER}),
    Action("answer a puzzle", "/puzzles/2/", {"answer": "1"}, touches={PLAYER, "puzzle"}),
    Action("answer another puzzle", "/puzzles/3/", {"answer": "1"}, touches={"puzzle"}),
    Action("review", "/review/{finished}/", None, touches={"review"}),
    Action("work on a review", "/review/{finished}/work/", {}, touches={"review"}, form_at="/"),
    Action("subscribe", "/notifications/on/", SUBSCRIPTION, touches={PLAYER}, form_at="/"),
    Action("remind me", "/notifications/", {"reminder_hour": "8"}, "push: on", {PLAYER, "match"}),
    Action("unsubscribe", "/notifications/off/", {}, "push: on", {PLAYER, "match"}, form_at="/"),
    Action("Friends", "/friend/", None, touches={"match"}),
    Action("My games", "/me/", None),
    Action("export", "/me/export/", None),
    Action("sow", "/", {"pit": "3"}, _NEW),
    Action("first try", "/daily/", {"pit": "1"}, _NEW),
    Action("settings", "/settings/", _SETTINGS, _NEW),
    Action("restore", _RESTORE, {"code": "{other_code}"}, _NEW),
    Action("delete", "/me/delete/", {}, _NEW),
    Action("sow", "/", {"pit": "1"}, "game: my turn"),
    Action("hint", "/hint/", _HINT, "game: my turn", form_at="/"),
    *(_button("game: my turn", "/", action) for action in ("undo", "finish")),
    *(_button("game: my turn", "/", action, PLAYER) for action in ("new", "seats")),
    *(_button("game: its turn", "/", action) for action in ("reply", "undo", "finish", "new")),
    *(_button("game: over", "/", action) for action in ("new", "next_rung", "take_back")),
    Action("sow", "/daily/", _NEXT_STEP, "today: not begun", {PLAYER}),
    _button("today: its turn", "/daily/", "reply"),
    Action("end", "/daily/", _NEXT_STEP, "today: last move", {"streak"}),
    _button("today: over", "/daily/", "new", PLAYER),
    Action(
        "end",
        "/daily/{yesterday}/",
        {"pit": "{pit_1}", "action": "{action_1}"},
        "yesterday: last move",
        {"streak"},
    ),
    Action("sow", "/daily/2026-01-01/", {"pit": "{practice_pit}"}, "practice: my turn"),
    *(_button("practice: my turn", "/daily/2026-01-01/", a) for a in ("undo", "new", "possible")),
    _button("match: inviting", "{match}", "withdraw"),
    *(_button("match: inviting", "{match}", "join", who=who) for who in ("friend", "stranger")),
    _button("match: invited", "{match}", "join", PLAYER),
    _button("match: invited", "{match}", "withdraw", who="friend"),
    Action("sow", "{match}", {"pit": "1"}, "match: my turn"),
    Action("poll", "{match}poll/", None, "match: my turn", who="friend"),
    *(_button("match: my turn", "{match}", "resign", who=who) for who in ("me", "friend")),
    *(_beside("match: my turn", who, say="oops") for who in ("me", "friend")),
    *(_beside("match: my turn", action=action) for action in ("", "away", "mute")),
    Action("sow", "{match}", {"pit": "1"}, "match: sown", who="friend"),
    _button("match: sown", "{match}", "ask_take_back"),
    Action("sow", "{match}", {"pit": "1"}, "match: asked", who="friend"),
    *(_beside("match: asked", "friend", action=action) for action in ("grant", "refuse")),
    _button("match: asked", "{match}", "resign"),
    *(_removal(f"match: {state}", "remove") for state in ("my turn", "asked", "over", "offered")),
    _removal("match: removed", "bring-back"),
    _removal("match: removed", "remove", who="friend"),
    replace(_button("match: removed", "{match}", "rematch", who="friend"), is_refused_alone=True),
    _beside("match: over"),
    *(_button("match: over", "{match}", "rematch", who=who) for who in ("me", "friend")),
    _button("match: offered", "{match}", "rematch", PLAYER),
    _button("match: offered", "{match}", "decline"),
    _button("match: offered", "{match}", "withdraw_offer", who="friend"),
    Action("table", "{group}", None, "group: keeping"),
    _in_group("settings", group_name="Team"),
    _in_group("your-name", name="Bo"),
    _in_group("remove", member="{member}"),
    *map(_in_group, ("replace-link", "leave", "delete")),
    _in_group("leave", "friend"),
    Action("join", "{group_link}", {"name": "Bo"}, "group: keeping", who="stranger"),
    Action("join", "{group_link}", {"name": "Bo"}, "group: invited", {PLAYER}),
    _in_group("hand-on", member="{member}"),
    _in_group("challenge", member="{member}"),
    _at_the_desk("lobby", "start"),
    _at_the_desk("lobby", "finish"),
    Action("enter", "{group}play/", None, "group: lobby", who="other"),
    Action("leave", "{group}leave/", {}, "group: lobby", who="friend", form_at="/"),
    *(_at_the_desk("playing", action) for action in ("pause", "end_round", "next", "finish")),
    _at_the_desk("playing", "result", "corrections/", result="{pairing}:t"),
    _at_the_desk("playing", "move", "corrections/", entrant="{entrant}", device="{member}"),
    *(
        Action(
            f"sow by {who}",
            "{group}play/",
            {"pit": "1"},
            "group: playing",
            who=who,
            is_refused_alone=who == "friend",
        )
        for who in ("me", "friend")
    ),
    _button("group: playing", "{group}play/", "resign", who="friend"),
    Action("delete", "{group}delete/", {}, "group: playing", form_at="/"),
]
Pair = tuple[Action, Action]


def why_left_out(one: Action, another: Action) -> str:
    if one.scene != another.scene:
        if _NEW in (one.scene, another.scene):
            return "one is a newcomer's, and the other needs a stored player"
        if one.thing == another.thing:
            return "no one state of their game or group offers both"
    if one.reach & another.reach or EVERYTHING in one.reach | another.reach:
        return ""
    return "they are about different games, groups or rows of the player"


def all_pairs() -> list[Pair]:
    return list(combinations_with_replacement(ACTIONS, 2))
