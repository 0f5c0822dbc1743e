"""What players call each rule set, and how it differs from the others."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.engine import Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

RULE_NAMES: Mapping[Rules, "StrOrPromise"] = {
    Rules.KALAH: _("Classic"),
    Rules.AVALANCHE: _("Avalanche"),
    Rules.OWARE: _("Oware"),
    Rules.EMPTY_CAPTURE: _("Lone seed captures"),
    Rules.NO_CAPTURE: _("No captures"),
}
RULE_SUMMARIES: Mapping[Rules, "StrOrPromise"] = {
    Rules.KALAH: _("End in your own empty pit to capture, if the facing pit has seeds."),
    Rules.EMPTY_CAPTURE: _("End in your own empty pit to capture, even with nothing facing it."),
    Rules.NO_CAPTURE: _("Just sow: nothing is ever captured."),
    Rules.AVALANCHE: _("End in any pit with seeds, and you pick them up and sow on."),
    Rules.OWARE: _("Skip the stores, and capture by making two or three in their row."),
}
