"""A walk through every page of the site, in the states that change its words."""

from datetime import date

from django.conf import settings

from daily import best
from daily.models import DailyBoard
from daily.trail import Trail
from daily.tries import boards_of
from friends.models import Seat
from games.models import Game
from pages import urls as pages
from puzzles import collection
from tests.support import workers
from tests.support.cases import read_cases
from tests.support.people import Person
from tests.support.push import Reader
from tests.support.tournaments import Room

LOSES = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"
"""Pit 1 wins by 6, and pit 3 loses."""

READ = """
    / /settings/ /events/ /how-to-play/ /how-to-play/?lesson=again&pit=1
    /how-to-play/?lesson=capture&pit=2 /faq/ /friend/ /friend/none/ /me/ /me/code/ /me/restore/
    /me/delete/ /offline/ /offline/kept/board/ /offline/kept/rules/
    /new/ /me/badges/ /groups/
    /join/ /teachers/
    /settings/look/ /notifications/ /nowhere/ /review/none/ /daily/ /daily/results/ /daily/archive/
    /daily/archive/2026-02/ /daily/2026-03-01/ /daily/results/2026-03-01/ /daily/2026-03-01/best/
    /daily/2026-03-01/best-possible/ /daily/0/ /daily/2025-01-01/
    /daily/2999-01-01/ /analysis/ /analysis/?game=3&pit=6 /analysis/?seeds=6 /analysis/set-up/
    /analysis/progress/ /hint/progress/
    /analysis/?text=7 /analysis/?text=33 /analysis/?text= /analysis/?turn=s&h0=-1
    /analysis/?game=12&ahead=34 /analysis/?you=1 /analysis/?you=1&game=1&side=s
    /new/?rules=avalanche /new/?rules=sungka /how-to-play/?lesson=avalanche&pit=2
    /analysis/?rules=avalanche&you=1 /analysis/?rules=sungka /new/?rules=oware /oware/ /avalanche/
    /oware/?lesson=oware-lap&pit=3 /learn/oware/ /learn/oware/3/?pit=6 /learn/oware/4/?pit=6
    /learn/oware/5/ /learn/oware/6/?pit=5 /learn/oware/7/ /which-mancala/ /which-mancala/?step=bao
    /which-mancala/?step=stores /which-mancala/?step=last-seed /which-mancala/?step=sungka
    /which-mancala/?step=mangala /which-mancala/?step=oware /analysis/?rules=oware
    /analysis/?rules=oware&text=514663342215661
    /analysis/?rules=no-capture /analysis/?position=0,0,0,0,0,0,24,0,0,0,0,0,0,24,s /solitaire/
    /solitaire/?move=4 /solitaire/?holes=11&move=9 /solitaire/?filled=5&move=8 /solitaire/?row=-1
    /solitaire/?row=2,1&move=3 /solitaire/?board=endless&move=1e18 /solitaire/?holes=0
    /solitaire/discover/ /solitaire/discover/?move=5&guess=1&mirror=8 /solitaire/discover/?move=60
    /solitaire/knott/?last=200 /solitaire/knott/?first=9&last=1 /solitaire/schroeder/
    /solitaire/schroeder/?last=500 /solitaire/endings/?last=400 /solitaire/about/
    /learn/ /learn/2/?pit=1 /learn/4/ /learn/7/ /learn/8/?pit=1 /learn/10/ /learn/11/ /learn/tips/
    /learn/tips/1/1/ /learn/tips/5/3/?played=6465 /learn/tips/6/1/ /puzzles/ /puzzles/themes/
    /puzzles/?missed=1 /puzzles/?theme=lap /puzzles/?theme=oware /puzzles/0/ /help/
    /puzzles/round/?round=yyyyy /puzzles/round/?round=yn /puzzles/round/?round=n
    /analysis/?game=125&left=1234
    /solitaire/teachers/ /solitaire/teachers/?holes=0 /solitaire/worksheet/ /solitaire/?holes=1
    /solitaire/worksheet/?board=endless /solitaire/worksheet/?holes=4 /solitaire/worksheet/?row=4
    /solitaire/worksheet/?holes=30&filled=7 /solitaire/worksheet/?holes=3&row=50
    /solitaire/worksheet/?hide=laws /solitaire/?board=endless&move=1e18&hide=laws
    /solitaire/discover/?move=60&hide=laws
""".split()  # noqa: SIM905


def tour():
    """Yield pages, one after another."""
    me = Person()
    friend = Person()
    watcher = Person()
    yield from map(me.get, READ)
    yield from (me.get(f"/{settings.LANGUAGE_CODE}/{page.pattern}") for page in pages.urlpatterns)
    yield me.post("/language/", {"language": settings.LANGUAGE_CODE}, htmx=False)
    yield from _against_the_computer(me)
    yield from _house_rules(Person(), Person())
    yield from _oware(Person())
    yield from _puzzles(me)
    yield from _daily(me)
    yield from _by_link(me, friend, watcher)
    yield from _company(Person(), Person())
    yield from _notifications(Person())
    yield from _guarded(Person(), Person())
    yield from _groups(me, friend)
    yield from _tournament()
    yield from _account(me, friend)


def _play_out(person, path="/"):
    page = person.get(path)
    while not page.is_over:
        yield (page := person.post(path, page.next_step(person.rng)))
        if "data-awaits-computer" in page.text:
            workers.run_all()
    yield person.get(path)


def _against_the_computer(me):
    yield me.choose(level="")
    me.choose(level="perfect", seeds=6, first="opponent")
    yield me.get()
    me.choose(seeds=3)
    yield me.act("/hint/", me.get(), action="hint")
    yield me.act(pit=9)
    yield me.act(on=me.get(), version=99, pit=1)
    me.sow("4")
    me.choose(seeds=3, opponent="shared")
    yield me.get()
    yield me.start(opponent="shared", south_name="ю" * 25)
    old = me.game.key
    yield me.act(action="new")
    yield from _play_out(me)
    me.play_from("1,1,0,0,0,1,25,1,1,1,1,1,1,14,s")
    yield me.get()
    yield me.act(action="finish")
    me.start(level="sharp", seeds=3)
    yield from _play_out(me)
    me.post(f"/resume/{old}/", htmx=False)
    yield me.post("/analysis/play/", {"position": "1"}, htmx=False)
    me.post("/analysis/play/", {"position": LOSES, "side": "s", "level": "perfect"})
    me.sow("3")
    yield from _play_out(me)

    yield from _review(me.game, me, Person())
    yield from (me.get(f"/review/{me.game.key}/try/0/", pit=pit) for pit in ("", 1, 2, 4))


def _house_rules(me, guest):
    yield me.start(rules="avalanche", start="fair")
    yield guest.get(me.invite(rules="no-capture", start="shuffled"))
    me.start(rules="avalanche", seeds=3, start="shuffled", level="perfect")
    yield me.act("/hint/", me.get(), action="hint")
    yield from _play_out(me)
    yield from map(me.get, ["/me/", "/friend/"])
    yield from _review(me.game, me)


def _oware(me):
    """One game for each way of ending."""
    me.start(rules="oware")
    yield me.act("/hint/", me.get(), action="hint")
    for case in read_cases("oware-games.tsv")[::3]:
        me.start(rules="oware", opponent="shared")
        yield from (me.act(pit=pit) for pit in case["game"])
    yield from _review(me.game, me)


def _puzzles(me):
    """Miss and solve a puzzle with every kind of point, and one with every goal."""
    puzzles = collection.by_id().values()
    for puzzle in ({p.point.idea: p for p in puzzles} | {p.goal: p for p in puzzles}).values():
        address = puzzle.get_absolute_url()
        pits = "".join(str(own.pit) for own in puzzle.decisions)
        yield from (me.post(address, {"played": pits[:at]}) for at in range(len(pits) + 1))
        yield from (me.post(address, {"pit": pit}) for pit in range(7))
    yield me.post(address, {"answer": 1})
    yield Person().post(address, {"nudge": 1})
    yield from map(me.get, ["/puzzles/?missed=1", "/puzzles/themes/"])


def _review(game, *viewers):
    review = f"/review/{game.key}/"
    yield from (viewers[0].get(review, at=at) for at in (0, len(game.sowings)))
    workers.work_through(viewers[0], review)
    for viewer in viewers:
        yield from (viewer.get(review, at=at) for at in range(len(game.sowings) + 1))
        yield viewer.get(review, all=1, watch=1)


def _daily(me):
    yield me.get("/analysis/", position=me.sow("1", "/daily/").position)
    yield from _play_out(me, "/daily/")
    yield me.get("/daily/results/")
    for board in DailyBoard.objects.filter(
        day__in=[date(2026, 3, 1), DailyBoard.objects.last().day]
    ):
        best.prove(board)
    Person().finish("/daily/")
    yield from map(me.get, ["/daily/", "/daily/results/", "/daily/2026-03-01/best/?at=5"])
    yield from _daily_review(me, me.get("/daily/").state["game"])
    yield me.act("/daily/", action="new")
    yield me.get(f"/daily/{DailyBoard.objects.last().day}/still-possible/")
    yield me.act("/daily/2026-03-01/", pit=1, counts=1)
    yield from _play_out(me, "/daily/2026-03-01/")
    yield from _daily_review(me, key := me.get("/daily/2026-03-01/").state["game"])
    yield from (me.get(f"/daily/review/{key}/line/{number}/") for number in range(1, 9))


def _daily_review(me, key):
    yield me.get(f"/daily/review/{key}/")
    game = Game.objects.get(key=key)
    Trail(boards_of([game])[game], game).prove()
    yield from (me.get(f"/daily/review/{key}/", at=at) for at in range(len(game.sowings) + 1))
    yield from map(me.get, ["/daily/", "/daily/results/", "/me/"])


def _groups(me, friend):
    page, link = me.make_group("Клуб", "Зоя")
    yield from (me.get(path) for path in (page, f"{page}settings/", "/daily/results/"))
    yield from (friend.join(link, name) for name in ("", "Зоя", "Юля"))
    yield from (one.get(path) for one in (me, friend) for path in (page, f"{page}settings/"))
    yield friend.post(f"{page}your-name/", {"name": "Зоя"}, htmx=False)
    yield friend.post(f"{page}delete/", htmx=False)
    form = me.form_at(f"{page}settings/") | {"group_name": "Семья", "member": 0, "name": "Мама"}
    for change in ("settings", "your-name", "replace-link", "remove", "delete", "leave"):
        yield me.get(me.post(f"{page}{change}/", form).headers["Location"])
    yield from map(me.get, [page, link])


def _tournament():
    room = Room(3, names=("Клуб", "Зоя", "Юля"))
    keeper, group, desk = room.keeper, room.group, room.desk
    pupil = room.pupils["Юля0"]
    member = {"member": pupil.get(group).find(r'<option value="(\d+)"'), "new_name": "Мама"}
    yield from (Person().post("/join/", {"code": code}, htmx=False) for code in ("0", "A", "A" * 8))
    yield pupil.follow(pupil.post(f"{group}challenge/", member, htmx=False))
    yield from map(keeper.get, [group, f"{group}code/", desk, f"{desk}projector/"])
    yield keeper.post(f"{group}decline/", member)
    yield keeper.post(f"{group}accept/", member)
    yield room.press("start", rules="avalanche")
    pairing, south, _north = room.table()
    for action in ("pause", "resume", "end_round", "finish"):
        yield from (one.get(room.seat) for one in room.pupils.values())
        yield from map(keeper.get, [f"{desk}projector/", f"{desk}corrections/"])
        yield keeper.get(f"{group}watch/{pairing.game.key}/")
        yield room.press(action)
    yield from map(south.get, [room.seat, group, "/groups/call/", "/me/"])
    yield south.post(f"{group}take-part/")
    yield keeper.get(f"{desk}projector/")
    for change in ("switches", "correct-name", "hand-on"):
        yield keeper.post(f"{group}{change}/", htmx=False)


def _by_link(me, friend, watcher):
    link = me.invite(seeds=3, nickname="Зоя", clock="3+5")
    yield from (person.get(path) for person in (me, friend) for path in (link, "/friend/"))
    yield friend.act(link, action="join", nickname="ю" * 25)
    yield friend.act(link, action="join")
    yield watcher.act(link, action="join")
    while not (page := me.get(link)).is_over:
        mover = me if page.pits else friend
        yield mover.sow(mover.get(link).pits[0], link)
        yield from (person.get(f"{link}poll/", **page.state) for person in (me, friend, watcher))
    for answer in ("decline", "rematch"):
        yield me.act(link, action="rematch")
        yield from (person.get(path) for person in (me, friend) for path in (link, "/me/"))
        yield (answered := friend.act(link, action=answer))
    rematch = answered.headers["HX-Redirect"]
    yield me.act(rematch, action="rematch")
    yield from (person.get(path) for person in (friend, watcher) for path in (link, "/me/"))
    yield friend.act(rematch, action="resign")
    yield from (person.get(rematch) for person in (me, watcher))
    yield me.get(f"/review/{Game.objects.last().key}/")
    yield from _review(Game.objects.get(key=page.state["game"]), me, watcher)


def _company(me, friend):
    link = me.befriend(friend, nickname="Юля", face="cap")
    yield Person().get(f"{link}whose/")
    me.sow("1", link)
    yield me.beside(link, has_sown=1)
    yield me.beside(link, say="oops")
    for answer in ("grant", "refuse"):
        yield me.act(link, action="ask_take_back")
        yield from (one.get(path) for path in ("/friend/", link) for one in (me, friend))
        yield friend.beside(link, action=answer, version=friend.get(link).state["version"])
        yield me.act(link, pit=1)
    Seat.objects.all().delete()
    yield from (me.get(link, nudge=1), me.beside(link, has_sown=1), me.get(f"{link}remove/"))
    yield me.follow(me.post(f"{link}remove/", htmx=False))
    yield friend.get("/friend/")
    yield me.follow(me.post(f"{link}bring-back/", htmx=False))
    friend.post("/me/delete/", htmx=False)
    yield from map(me.get, ["/friend/", link, f"{link}remove/"])


def _notifications(me):
    yield me.post("/notifications/on/")
    me.post("/notifications/on/", Reader().subscription("https://fcm.googleapis.com/unused"))
    yield me.follow(me.post("/notifications/", {"reminder_hour": 8}, htmx=False))
    yield me.follow(me.post("/notifications/off/", htmx=False))


def _guarded(me, friend):
    """A finished game that began as an open friend game did, and today's board before a try."""
    me.start(opponent="shared")
    me.sow("3621")
    me.finish()
    friend.act(link := me.invite(), action="join", nickname="Юля")
    me.sow("36", link)
    friend.sow("21", link)
    yield me.get(f"/review/{me.game.key}/", at=4)
    yield me.get("/analysis/", position=me.get("/daily/").position)


def _account(me, friend):
    for _ in range(16):
        me.invite()
    yield from map(me.get, ["/me/", "/me/?friends=2", "/friend/"])
    yield me.get("/me/forget/")
    yield me.post("/me/code/", htmx=False)
    yield from map(me.get, ["/me/code/", "/me/restore/", "/me/forget/", "/me/sign-others-out/"])
    yield friend.restore(me.new_code(), adds_history=None)
    for change in ("sign-others-out", "forget"):
        yield me.follow(me.post(f"/me/{change}/", htmx=False))
    me.sow("3")
    yield me.follow(me.post("/me/delete/", htmx=False))
    yield from (friend.restore(code) for code in ["", "1", *["0" * 20] * 20])
    yield me.post("/", {"pit": "1" * 40_000}, htmx=False)
    yield Person(enforce_csrf_checks=True).post("/", htmx=False)
    for origin in ("null", "https://testserver"):
        yield Person(enforce_csrf_checks=True, HTTP_ORIGIN=origin).post("/", htmx=False)
