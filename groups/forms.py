from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.players.names import NameField

from . import codes
from .models import Group, Member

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


class MemberForm(forms.Form):
    """One of the other members."""

    member = forms.ModelChoiceField(
        Member.objects.none(),
        label=_("Member"),
        empty_label=_("Choose someone"),
        error_messages={"invalid_choice": _("They are not in this group any more.")},
    )

    def __init__(self, you: Member, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["member"].queryset = you.group.members.exclude(pk=you.pk)  # type: ignore[attr-defined]


class CorrectionForm(MemberForm):
    new_name = NameField(
        label=_("The right name"),
        required=True,
        error_messages={"required": _("Give a name, so that the others know you.")},
    )


class SwitchesForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Group
        fields = ["is_open", "shows_scores", "allows_challenges"]
        labels = {
            "is_open": _("New members can join"),
            "shows_scores": _("Members see each other’s daily scores"),
            "allows_challenges": _("Members can challenge each other"),
        }


class CodeForm(JoinForm):
    code = forms.CharField(
        label=_("The code"),
        max_length=100,
        error_messages={"required": _("Type the code that you were shown.")},
        widget=forms.TextInput(
            {"autocapitalize": "characters", "autocomplete": "off", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> Group:
        code = codes.read(self.cleaned_data["code"])
        if stray := next((sign for sign in code if sign not in codes.ALPHABET), None):
            words = _("No code has “%(sign)s” in it. Look again.")
            raise forms.ValidationError(words, params={"sign": stray})
        if len(code) != codes.LENGTH:
            words = _("A code has %(length)s letters and digits.")
            raise forms.ValidationError(words, params={"length": codes.LENGTH})
        if group := codes.group_with(code):
            return group
        raise forms.ValidationError(
            _("No group has that code now. Check it, or ask for a new one.")
        )
