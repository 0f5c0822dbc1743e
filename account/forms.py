from django import forms
from django.utils.translation import gettext, gettext_lazy, ngettext

from games.models import Player

from . import codes


class RestoreForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("Restore code"),
        max_length=300,
        error_messages={
            "required": gettext_lazy("Type the code that your other device showed you.")
        },
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    adds_history = forms.NullBooleanField(required=False)
    """The answer to whether what was played in this browser is the code's owner's too."""

    def clean_code(self) -> Player:
        code = codes.tidy(self.cleaned_data["code"])
        if len(code) != codes.LENGTH:
            message = ngettext(
                "A code has %(length)s letter or digit, but this has %(typed)s.",
                "A code has %(length)s letters and digits, but this has %(typed)s.",
                codes.LENGTH,
            )
            raise forms.ValidationError(message % {"length": codes.LENGTH, "typed": len(code)})
        if owner := codes.owner_of(code):
            return owner
        raise forms.ValidationError(
            gettext("No player has that code. It may be mistyped, or replaced.")
        )
