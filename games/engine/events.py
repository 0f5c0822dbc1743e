"""The steps of a sowing. Whoever replays them in order moves every seed, and needs no rule."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Lift:
    """All the seeds of a pit go into the hand."""

    hole: int
    seeds: int


@dataclass(frozen=True, slots=True)
class Drop:
    """One seed falls from the hand."""

    hole: int


@dataclass(frozen=True, slots=True)
class Gathering:
    """All the seeds of some pits go to a store."""

    pits: tuple[int, ...]
    """As holes."""
    store: int
    seeds: int


@dataclass(frozen=True, slots=True)
class Capture(Gathering):
    """The mover takes them."""


@dataclass(frozen=True, slots=True)
class Sweep(Gathering):
    """The game is over, and a row's owner takes what is left in it."""


Event = Lift | Drop | Capture | Sweep
