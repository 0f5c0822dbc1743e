"""One pit or store, and its markup.

The markup is written here because a template that loops over every hole and seed would take a
third of the time of a sowing. Every text goes through `escape`.
"""

from dataclasses import dataclass
from functools import lru_cache
from html import escape


@dataclass(frozen=True, slots=True)
class Note:
    """A tag on one of the mover's pits, such as a hint or a value."""

    text: str
    spoken: str
    style: str = ""
    lights: bool = False
    """Whether its hole glows as well."""


@dataclass(slots=True)
class Hole:
    index: int
    colours: list[str]
    """A letter for each seed."""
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
    picture: str = ""
    """The markup of a face, for the nameplate."""
    opens: str = ""
    """The id of the dialog that the nameplate opens, by way of the form `open-ID`."""
    opens_label: str = ""

    def html(self) -> str:
        tag, role = self._role()
        inside = _bowl("".join(self.colours))
        if self.owner:
            inside += self._plate()
        glows = " glowing" if self.note and self.note.lights else ""
        if (note := self.note) and (note.text or note.style):
            inside += f'<span class="note {escape(note.style)}">{escape(note.text)}</span>'
        return (
            f'<{tag} {role} class="hole {self.classes}{glows}" data-hole="{self.index}" '
            f'aria-label="{escape(self.label)}">{inside}</{tag}>'
        )

    def _plate(self) -> str:
        name = f"{self.picture}<span>{escape(self.owner)}</span>"
        if not self.opens:
            return f'<span class="plate">{name}</span>'
        opens = f'form="open-{escape(self.opens)}" aria-label="{escape(self.opens_label)}"'
        return f'<button id="opponent" class="plate" {opens}>{name}</button>'

    def _role(self) -> tuple[str, str]:
        if self.play:
            shows = f'data-play="{escape(self.play)}" data-preview="{escape(self.preview)}"'
            return "button", f'id="{escape(self.id)}" name="pit" value="{self.pit}" {shows}'
        if self.id:
            # A button that is `disabled` would lose the focus.
            waits = f'type="button" aria-disabled="true" data-refusal="{escape(self.refusal)}"'
            return "button", f'id="{escape(self.id)}" {waits}'
        return "div", 'role="group"' if self.opens else 'role="img"'


@lru_cache(maxsize=4096)
def _bowl(colours: str) -> str:
    seeds = "".join([f"<i class={colour}></i>" for colour in colours])
    return f'<span class="bowl">{seeds}</span><b class="count">{len(colours)}</b>'
