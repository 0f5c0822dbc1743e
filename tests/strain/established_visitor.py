"""A visitor with games, a friend and a group, so that a bad request gets past the first checks."""

from tests.strain.spoiled_requests import SENSIBLE
from tests.support.server import Server
from tests.support.visitor import Visitor

_LOSES = {"position": "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s", "side": "s", "level": "easy"}
"""Pit 3 is a mistake, which the review offers to try again."""
_CHOICES = "opponent level seeds first rules start south_name"
_POSTED = {
    "": "",
    "hint/": "",
    "daily/": "",
    "daily/<day>/": "",
    "friend/<key:key>/": "nickname face",
    "friend/<key:key>/company/": "say page",
    "friend/<key:key>/remove/": "",
    "friend/<key:key>/bring-back/": "",
    "notifications/": "tells_move reminder_hour",
    "notifications/on/": "endpoint p256dh auth",
    "notifications/off/": "",
    "new/": f"{_CHOICES} nickname",
    "settings/": f"{_CHOICES} speed theme language",
    "language/": "language next",
    "settings/look/": "sound theme row_on_right",
    "resume/<key:key>/": "",
    "friend/": "seeds first rules start nickname",
    "analysis/play/": "position side level rules",
    "review/<key:key>/work/": "done",
    "puzzles/<int:number>/": "played pit retry nudge answer",
    "groups/": "group_name name",
    "groups/join/<key:invitation>/": "name",
    "groups/<key:key>/settings/": "group_name",
    "groups/<key:key>/your-name/": "name",
    "groups/<key:key>/remove/": "member",
    "groups/<key:key>/replace-link/": "replaces",
    "groups/<key:key>/leave/": "",
    "groups/<key:key>/delete/": "",
    "join/": "code name",
    "groups/<key:key>/code/": "",
    "groups/<key:key>/challenge/": "member",
    "groups/<key:key>/accept/": "member",
    "groups/<key:key>/decline/": "member",
    "groups/<key:key>/switches/": "is_open allows_challenges",
    "groups/<key:key>/correct-name/": "member new_name",
    "groups/<key:key>/hand-on/": "",
    "groups/<key:key>/play/": "",
    "groups/<key:key>/take-part/": "",
    "groups/<key:key>/tournament/": "",
    "groups/<key:key>/tournament/<int:number>/": "action round rules clock rounds",
    "groups/<key:key>/tournament/<int:number>/corrections/": "action result entrant device",
    "offline/games/": "key kind computer rules shuffle sowings base finished_early is_current",
    "me/code/": "replaces",
    "me/restore/": "code adds_history",
    "me/forget/": "",
    "me/sign-others-out/": "",
    "me/delete/": "",
}
"""The routes that take a form, and its fields. A board's own state is added."""
_BOARDS = ("", "hint/", "daily/", "daily/<day>/", "friend/<key:key>/", "groups/<key:key>/play/")
_READ = {
    "analysis": "position game rules you side",
    "api": "position game rules",
    "solitaire": "holes filled move first last row board hide guess",
    "review": "at side pit",
    "daily": "at of",
    "learn": "played pit",
    "puzzles": "theme missed played",
    "how-to-play": "lesson pit",
    "oware": "lesson pit",
    "avalanche": "lesson pit",
    "which-mancala": "step",
    "me": "page friends unfinished showing",
    "friend": "version seen offered react nudge page",
}
"""The fields that are read from an address, by its first word."""


class EstablishedVisitor:
    def __init__(self, server: Server, seed: int) -> None:
        self.me = me = Visitor(server.port, seed=seed)
        self._push_service = server.environment["MANCALA_PUSH_SERVICES"]
        me.get("/")
        me.post("/analysis/play/", _LOSES)
        me.submit("/", pit="3")
        self._finished = me.finish("/").state["game"]
        me.post(f"/review/{self._finished}/work/", {})
        self._practice = me.finish("/daily/2026-01-01/").state["game"]
        me.submit("/new/", opponent="computer", level="easy", seeds="3", first="you")
        self._under_way = me.submit("/", pit="4").state["game"]
        self._make_match()
        self._make_group()

    def _make_match(self) -> None:
        self._match = self.me.befriend(Visitor(*self.me.ports)).split("/")[2]

    def _make_group(self) -> None:
        page = self.me.submit("/groups/", group_name="Club", name="Cy").headers["Location"]
        self._group = page.split("/")[2]
        self._invitation = self.me.get(page).find(r"/join/(\w+)/")
        desk = self.me.post(f"{page}tournament/", {}).headers["Location"]
        (rival := Visitor(*self.me.ports)).submit(f"/groups/join/{self._invitation}/", name="Di")
        rival.get(f"{page}play/")
        self.me.get(f"{page}play/")
        self.me.post(desk, {"action": "start", "clock": "15+5"})
        self._in_tournament = rival.get(f"{page}play/").state["game"]
        self._rival = rival

    def parts(self, route: str) -> dict[str, list[str]]:
        """What can stand in a route's address."""
        own = {"friend": self._match, "groups": self._group, "daily": self._practice}
        key = (own | {"resume": self._under_way}).get(route.partition("/")[0], self._finished)
        parts = {"key": [key] * 6 + [*own.values()], "invitation": [self._invitation]}
        parts["game"] = [self._in_tournament]
        parts["name"] = ["board", "rules"]
        return parts | {"at": ["0"], "number": ["1", "2", "3"], "tip": ["1", "3"]}

    def form_for(self, route: str, path: str) -> tuple[dict[str, str], bool]:
        """Return fields that the route is likely to accept, and whether they are to be posted."""
        rng = self.me.rng
        if posts := rng.random() < (0.75 if route in _POSTED else 0.03):
            names = _POSTED.get(route, "").split()
        else:
            names = [
                n for n in _READ.get(route.partition("/")[0], "").split() if rng.random() < 0.5
            ]
        form = {name: rng.choice(SENSIBLE[name]) for name in names}
        if "endpoint" in form:
            form["endpoint"] = self._push_service + form["endpoint"]
        if route == "offline/games/":
            owners = self.me.get("/faq/").find(r'data-owners="(\w+)')
            form |= {"owner": owners, "start": "3,3,3,3,3,3,0,3,3,3,3,3,3,0,s"}
        if posts and route in _BOARDS:
            page = self.me.get("/" if route == "hint/" else path)
            action = "hint" if route == "hint/" else rng.choice(SENSIBLE["action"])
            step = page.next_step(rng) if rng.random() < 0.5 else page.state | {"action": action}
            form |= {name: value for name, value in step.items() if name != "csrfmiddlewaretoken"}
        return form, posts

    def cookies_for(self, route: str) -> dict[str, str]:
        """Someone else leaves this browser, so that the rest of the visit has its player."""
        visitor = self.me
        if route in ("me/delete/", "me/restore/", "me/forget/"):
            (visitor := Visitor(*self.me.ports)).submit("/puzzles/1/", answer="1")
        return {name: morsel.value for name, morsel in visitor.cookies.items()}

    def recover(self, route: str, method: str, status: int) -> None:
        """Make another match or group, if that request may have ended this one."""
        if (route, method, status) == ("friend/<key:key>/remove/", "POST", 302):
            self._make_match()
        is_an_end = route.startswith("groups/") and route.endswith(("leave/", "delete/"))
        if is_an_end and (method, status) == ("POST", 302):
            for member in (self._rival, self.me):
                member.post(f"/groups/{self._group}/delete/", {})
            self._make_group()
