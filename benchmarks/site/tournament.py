"""200 players behind one address, at the default limits: how soon a round is on every device."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

from benchmarks.timing import spread
from tests.support.server import fresh_site
from tests.support.stream import Stream
from tests.support.visitor import Page, Visitor

from .sites import processor_seconds

PLAYERS = 200
ROUNDS = 3


class Pupil:
    """Asks what the page of a seat asks, when its stream tells it to."""

    def __init__(self, code: str, seat: str, name: str, visitor: Visitor) -> None:
        self.visitor = visitor
        self.statuses: Counter[int] = Counter()
        for typed in ("A" * 8, code[:-1], code):  # Everyone mistypes twice.
            self.visitor.get("/join/")
            self._count(self.visitor.post("/join/", {"code": typed, "name": name}))
        self.page = self._count(self.visitor.get(seat))
        self.stream = Stream(self.visitor)

    def _count(self, answer: Page) -> Page:
        self.statuses[answer.status] += 1
        return answer

    def await_round(self, number: int) -> float:
        """Return the moment at which it has that round's board."""
        while f"Round {number} of" not in self.page.text and self.stream.next_news():
            state = {name: self.page.state[name] for name in ("game", "version", "seen")}
            address = self.page.find('data-poll="(.*?)"')
            answer = self._count(self.visitor.get_part(f"{address}&{urlencode(state)}"))
            self.page = answer if answer.status == 200 else self.page
        return time.perf_counter()


def main() -> None:
    with fresh_site(MANCALA_LIMIT_FACTOR="1") as server, ThreadPoolExecutor(PLAYERS) as pool:
        keeper = Visitor(server.port)
        group = keeper.submit("/groups/", group_name="Club", name="Kim").headers["Location"]
        desk = keeper.post(f"{group}tournament/", {}).headers["Location"]
        code = keeper.get(desk).find('class="letters"[^>]*>(.*?)<')
        seat = f"{group}play/"
        pupils = [
            Pupil(code, seat, f"P{number}", Visitor(server.port)) for number in range(PLAYERS - 1)
        ]
        pupils.append(Pupil(code, seat, "Kim", keeper))
        for number in range(1, ROUNDS + 1):
            for pupil in pupils:
                pupil.visitor.get("/groups/call/")  # As each page does every 25 s.
            waiting = [pool.submit(pupil.await_round, number) for pupil in pupils]
            time.sleep(12)  # Every device shows the last result first.
            step = {"action": "next" if number > 1 else "start", "clock": "3+5", "rounds": "5"}
            used = processor_seconds(server), time.process_time()
            pressed = time.perf_counter()
            keeper.post(desk, step | {"round": str(number - 1)})
            seconds = [each.result() - pressed for each in waiting]
            site, devices = processor_seconds(server) - used[0], time.process_time() - used[1]
            print(f"Round {number} is on a device: {spread(seconds)}")
            print(f"  Processor time: the site {site:.2f} s, and the devices {devices:.2f} s")
            keeper.post(desk, {"action": "end_round", "round": str(number)})
        statuses = sum((pupil.statuses for pupil in pupils), Counter[int]())
        print(f"Answers by status: {dict(sorted(statuses.items()))}")


if __name__ == "__main__":
    main()
