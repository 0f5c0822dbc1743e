from django import forms

from games.models import Player

from . import codes


class RestoreForm(forms.Form):
    code = forms.CharField(
        label="Restore code",
        max_length=300,
        error_messages={"required": "Type the code that your other device showed you."},
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )

    def clean_code(self) -> Player:
        code = codes.tidy(self.cleaned_data["code"])
        if len(code) != codes.LENGTH:
            raise forms.ValidationError(
                f"A code has {codes.LENGTH} letters and digits, but this has {len(code)}."
            )
        if owner := codes.owner_of(code):
            return owner
        raise forms.ValidationError("No player has that code. It may be mistyped, or replaced.")
