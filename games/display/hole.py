"""One pit or store, and its markup.

The markup is written here because fourteen turns of a template loop take a third of the time of
a sowing. Every text goes through `escape`.
"""

from dataclasses import dataclass
from html import escape


@dataclass(frozen=True, slots=True)
class Note:
    """A tag on one of the mover's pits, such as a hint or a value."""

    text: str
    spoken: str
    style: str = ""


@dataclass(slots=True)
class Hole:
    index: int
    colours: list[str]
    """One for each seed."""
    label: str
    classes: str
    """Among them its place: p0 to p5 are the near row, p6 the near store, and so on round."""
    owner: str = ""
    """A store's nameplate."""
    pit: int = 0
    id: str = ""
    """Set in the viewer's row, whose pits are buttons. Focus follows it across swaps."""
    refusal: str = ""
    play: str = ""
    """Set if it can be sown now."""
    preview: str = ""
    note: Note | None = None

    def html(self) -> str:
        tag, attributes = self._role()
        attributes |= {"class": f"hole {self.classes}", "data-hole": str(self.index)}
        attributes["aria-label"] = self.label
        opening = " ".join(f'{name}="{escape(value)}"' for name, value in attributes.items())
        seeds = "".join([f"<i class={colour}></i>" for colour in self.colours])
        inside = f'<span class="bowl">{seeds}</span><b class="count">{len(self.colours)}</b>'
        if self.owner:
            inside += f'<span class="plate">{escape(self.owner)}</span>'
        if note := self.note:
            inside += f'<span class="note {escape(note.style)}">{escape(note.text)}</span>'
        return f"<{tag} {opening}>{inside}</{tag}>"

    def _role(self) -> tuple[str, dict[str, str]]:
        if self.play:
            sows = {"id": self.id, "name": "pit", "value": str(self.pit)}
            return "button", sows | {"data-play": self.play, "data-preview": self.preview}
        if self.id:
            # A button that is `disabled` would lose the focus.
            waits = {"id": self.id, "type": "button", "aria-disabled": "true"}
            return "button", waits | {"data-refusal": self.refusal}
        return "div", {"role": "img"}
