from django import forms
from django.utils.translation import gettext_lazy as _

from games.choosing.variant_fields import VariantFields
from games.engine import Side
from games.models import Player, TimeControl
from games.players.faces import FaceField
from games.players.names import NicknameField


class JoinForm(forms.Form):
    nickname = NicknameField()
    face = FaceField()

    def remember(self, player: Player) -> None:
        """Keep the nickname to suggest next time, and the face if one was picked."""
        player.nickname = self.cleaned_data["nickname"]
        player.face = self.cleaned_data["face"] or player.face
        player.save(update_fields=["nickname", "face"])


class _WhoStartsField(forms.TypedChoiceField):
    """It also reads the New game sheet's choices. Rematches take turns by themselves."""

    _SIDES: dict[object, str] = {
        Player.First.YOU: Side.SOUTH,
        Player.First.OPPONENT: Side.NORTH,
        Player.First.ALTERNATE: Side.SOUTH,
    }

    def to_python(self, value: object) -> object:
        return super().to_python(self._SIDES.get(value, value))


class InviteForm(VariantFields, JoinForm):
    first = _WhoStartsField(
        label=_("Who starts"),
        choices=[(Side.SOUTH.value, _("You")), (Side.NORTH.value, _("Your friend"))],
        coerce=Side,
        widget=forms.RadioSelect,
    )
    clock = forms.ChoiceField(
        label=_("Clock"), choices=[("", _("None")), *TimeControl.choices], required=False
    )
