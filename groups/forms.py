from django import forms
from django.utils.translation import gettext_lazy as _

from games.players.names import NameField

GROUP_NAME_LENGTH = 40


class RenameForm(forms.Form):
    group_name = NameField(
        label=_("The group’s name"),
        help_text=_("Anyone with its link sees this."),
        required=True,
        longest=GROUP_NAME_LENGTH,
        error_messages={"required": _("Give the group a name.")},
    )


class JoinForm(forms.Form):
    name = NameField(
        label=_("Your name in this group"),
        help_text=_("Only its members see it, with your scores and streak."),
        required=True,
        error_messages={"required": _("Give a name, so that the others know you.")},
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )


class MakeForm(JoinForm, RenameForm):
    pass


class RemoveForm(forms.Form):
    member = forms.IntegerField(min_value=0, max_value=2**63 - 1)
