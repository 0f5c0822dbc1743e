"""A keeper and their class, for the tests that need no browser."""

from groups.models import Pairing
from tests.support.people import Person


class Room:
    def __init__(self, pupils, names=None):
        self.keeper = Person()
        self.group, self.link = self.keeper.make_group(*(names or ("5b", "Ms Lee"))[:2])
        self.desk = self.keeper.post(f"{self.group}tournament/", htmx=False).headers["Location"]
        self.seat = f"{self.group}play/"
        self.code = self.keeper.get(self.desk).find('class="letters"[^>]*>(.*?)<')
        self.pupils = {}
        for number in range(pupils):
            self.arrive(f"{names[2] if names else 'P'}{number}")

    def arrive(self, name):
        self.pupils[name] = pupil = Person()
        pupil.follow(pupil.post("/join/", {"code": self.code, "name": name}, htmx=False))
        return pupil

    def press(self, action, **fields):
        shown = self.keeper.get(self.desk).hidden_fields.get("round", "0")
        form = {"action": action, "round": shown, "clock": "3+5"} | fields
        return self.keeper.follow(self.keeper.post(self.desk, form, htmx=False))

    def correct(self, action, **fields):
        return self.keeper.post(
            f"{self.desk}corrections/", {"action": action, **fields}, htmx=False
        )

    def table(self, number=1):
        """Return the latest pairing there, and those who sit South and North."""
        pairing = Pairing.objects.filter(table=number, leg=1).last()
        return pairing, self.pupils[str(pairing.south)], self.pupils[str(pairing.north)]

    def be_present(self):
        for pupil in self.pupils.values():
            pupil.get(self.seat)
