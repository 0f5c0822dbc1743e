"""Requests that are wrong in one way or several, and otherwise as a page would send them."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from tests.support.push import Reader

AWKWARD = [
    *(
        "",
        " ",
        "\0",
        "a\0b",
        "\r\n",
        "-1",
        "-0",
        "+1",
        "01",
        "1.5",
        "1e999",
        "1e-999",
        "nan",
        "inf",
    ),
    *(
        "0x10",
        "1_0",
        "²",
        "٣",
        "３",
        "½",
        "ß",
        "İ",
        "\u202e",
        "\U0001f331",
        "\uffff",
        "e\u0301" * 40,
    ),
    *("<b>", "%s", "%(x)s", "{0}", "{{ x }}", "'", '"', "\\", "%", "%zz", ".", "..", "/", "#", "?"),
    *("null", "[]", "9" * 30, "9" * 5000, "a" * 300, "1," * 200, str(2**31), str(2**63), "1-"),
    *("0000-00-00", "0001-01-01", "2026-02-30", "9999-12-31", "9999-12", "2026-13", "0000-01"),
    *("0," * 14 + "s", "99," * 14 + "n", "0,0,0,0,0,0,24,0,0,0,0,0,0,24,s"),
]
_ALPHABETS = ["0123456789,;-^ sn", "".join(map(chr, range(0, 0xD800, 53)))]
_NUMBERS = "0 1 2 3 4 6 7 12 60"
_SWITCH = "on 1 True False"
_SENSIBLE = {
    "pit version seen at page friends unfinished h0 h6 h13 done member number tip": _NUMBERS,
    "holes fill filled move guess mirror last counts exact": _NUMBERS,
    "animate sound vibration shows across you retry answer missed csv offered": _SWITCH,
    "row_on_right nudge watch all waiting": _SWITCH,
    "round": "y yny yyyyy 1",
    "one_tap side_by_side picture setup only rewind confirm hide adds_history": _SWITCH,
    "action": "reply undo finish new hint seats next_rung take_back possible join resign "
    "rematch decline withdraw withdraw_offer ask_take_back grant refuse mute unmute away "
    "start next pause resume end_round code result move out in",
    "entrant device rounds": "1 2 3",
    "is_open allows_challenges": "on",
    "clock": "3+5",
    "result": "1:s 2:t 3:n",
    "say": "oops hello",
    "face": "cap buns",
    "react has_sown from_list tells_move finished_early is_current": _SWITCH,
    "reminder_hour": "0 8 23",
    "position opening text": "1,1,0,0,0,1,25,1,1,1,1,1,1,14,s 1,1,1,1,1,1,0,1,1,1,1,1,1,0,n",
    "game ahead left played sowings base": "1 6 61",
    "seeds": "3 4",
    "side turn": "s n",
    "first avalanche_first": "you opponent alternate s n 1",
    "key": f"{0:032} {1:032}",
    "kind": "computer position",
    "shuffle": "shuffled fair",
    "level computer": "sleepy easy normal",
    "opponent": "computer shared friend",
    "rules": "kalah avalanche no-capture oware",
    "start": "even shuffled fair",
    "language": "en de es fr",
    "next": "/ /faq/ /de/faq/",
    "speed": "normal off",
    "theme": "auto dark lap",
    "lesson": "again capture avalanche oware-lap oware-feed",
    "step": "stores last-seed bao oware",
    "board": "endless own",
    "row": "2,1 4",
    "hide": "laws",
    "month": "2026-01",
    "day": "2026-01-01 2026-01-02",
    "nickname name new_name group_name south_name north_name showing": "Ann Bo Зоя",
    "code replaces form_key of": "0" * 20,
}
SENSIBLE = {name: values.split() for names, values in _SENSIBLE.items() for name in names.split()}
SENSIBLE |= {name: [value] for name, value in Reader().subscription("/gone").items()}
_FIELDS = list(SENSIBLE)
_METHODS = ["GET", "POST", "HEAD", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "BREW"]
_HEADERS = {
    "Accept": ["*/*;q=x"],
    "Accept-Encoding": ["gzip", "br;q=x"],
    "Accept-Language": ["xx-" * 300, "en;q=9", "de", "es-MX", "fr"],
    "Content-Length": ["0", "-1", "1.0"],
    "Host": ["mancala.invalid", "localhost:x", "["],
    "HX-Current-URL": ["http://["],
    "HX-Request": ["true"],
    "HX-Trigger": ["%zz"],
    "If-Modified-Since": ["Thu, 01 Jan 99999 00:00:00 GMT"],
    "If-None-Match": ["*"],
    "Origin": ["null", "http://["],
    "Range": ["bytes=9-1", "bytes=0-"],
    "Referer": ["http://["],
    "X-CSRFToken": ["a" * 64],
    "X-Forwarded-For": [",,"],
    "X-Forwarded-Proto": ["https"],
}
_FORM = "application/x-www-form-urlencoded"
_CONTENT_TYPES = [
    *("application/json", "text/plain", "multipart/form-data", "multipart/form-data; boundary=b"),
    *(f"{_FORM}; charset={name}" for name in ("latin-1", "utf-16", "none", "hex", "idna")),
    *(f"multipart/form-data; boundary=b; charset={name}" for name in ("utf-16", "hex")),
    "text/plain; name*=none''%ff",
]
_PART = re.compile(r"<(?:\w+:)?(\w+)>")


@dataclass(frozen=True)
class Request:
    method: str
    target: str
    headers: dict[str, bytes]
    body: bytes

    def __str__(self) -> str:
        return f"{self.method} {self.target:.300} {self.headers!s:.500} {self.body!r:.400}"


class Spoiler:
    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def path(self, route: str, real: Mapping[str, Sequence[str]]) -> str:
        """Fill in a route, mostly with parts that exist."""

        def part(found: re.Match[str]) -> str:
            sensible = self.rng.choice(real.get(found[1]) or SENSIBLE[found[1]])
            return quote(self._spoiled(sensible) if self._chance(0.2) else sensible, safe="")

        return "/" + _PART.sub(part, route)

    def request(
        self, path: str, form: Mapping[str, str], cookies: Mapping[str, str], posts: bool
    ) -> Request:
        """Spoil a form that would be accepted. At least one field is always spoiled."""
        method = self.rng.choice(_METHODS) if self._chance(0.1) else "POST" if posts else "GET"
        fields = self._fields(form)
        headers = {"HX-Request": "true"} if self._chance(0.5) else {}
        query = urlencode(fields)
        body = b""
        if method not in ("GET", "HEAD"):
            query = urlencode(self._fields({})) if self._chance(0.1) else ""
            token = self._text() if self._chance(0.03) else cookies["csrftoken"]
            headers["Content-Type"], body = self._body([*fields, ("csrfmiddlewaretoken", token)])
        if self._chance(0.05):
            path += self.rng.choice([".", ")", "/", "%00", "%ff", "%2F", "x"])
        if self._chance(0.05):
            query += self.rng.choice(["&&=", "&%", "&pit=%ff%fe", "&text=%ed%a0%80", "&a=1" * 101])
        if self._chance(0.15):
            name = self.rng.choice(list(_HEADERS))
            is_free = name != "Content-Length" and self._chance(0.5)
            headers[name] = self._text() if is_free else self.rng.choice(_HEADERS[name])
        jar = dict(cookies)
        if self._chance(0.08):
            jar[self.rng.choice(["sessionid", "csrftoken", "django_language", ""])] = self._text()
        if self._chance(0.5):
            jar.setdefault("django_language", self.rng.choice(SENSIBLE["language"]))
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in jar.items())
        lines = {name: re.sub("[\r\n]", "", value).encode() for name, value in headers.items()}
        return Request(method, f"{path}?{query}".removesuffix("?"), lines, body)

    def _fields(self, form: Mapping[str, str]) -> list[tuple[str, str]]:
        fields = {name: value for name, value in form.items() if not self._chance(0.03)}
        for name in self.rng.sample(_FIELDS, self.rng.choice([0, 0, 2, 8])):
            fields.setdefault(name, self.rng.choice(SENSIBLE[name]))
        for _ in range(self.rng.choice([1, 1, 1, 2, 5])):
            name = self.rng.choice(list(fields) if fields and self._chance(0.6) else _FIELDS)
            fields[name] = self._spoiled(
                fields.get(name) or self.rng.choice(SENSIBLE.get(name, "0"))
            )
        twice = [(self.rng.choice(list(fields)), self._text())] if self._chance(0.05) else []
        return [*fields.items(), *twice]

    def _body(self, fields: list[tuple[str, str]]) -> tuple[str, bytes]:
        kind = self.rng.choice(_CONTENT_TYPES) if self._chance(0.08) else _FORM
        body = urlencode(fields).encode()
        if kind.startswith("multipart"):
            more = self.rng.choice(["", "", '; filename="a"', "; name*=none''%ff"])
            part = '--b\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n{}\r\n'
            body = ("".join(part.format(n, more, value) for n, value in fields) + "--b--").encode()
        if self._chance(0.04):
            cut = body[: self.rng.randrange(len(body))]
            body = self.rng.choice(
                [cut, self.rng.randbytes(60), body + b"\xff", body + b"1" * 33_000]
            )
        return kind, body

    def _spoiled(self, value: str) -> str:
        at = self.rng.randint(0, len(value))
        if self._chance(0.6):
            return self._text()
        return value[:at] + self.rng.choice(AWKWARD) + value[at + self.rng.randrange(2) :]

    def _text(self) -> str:
        if self._chance(0.7):
            return self.rng.choice(AWKWARD)
        marks = self.rng.choice(_ALPHABETS)
        return "".join(self.rng.choices(marks, k=self.rng.randint(1, 40)))

    def _chance(self, share: float) -> bool:
        return self.rng.random() < share
