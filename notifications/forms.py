from base64 import urlsafe_b64decode
from datetime import time

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.utils.formats import time_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from . import services
from .models import Subscription

_UNUSABLE = _("This browser’s answer could not be used. Please try again.")
_ERRORS = dict.fromkeys(["required", "invalid", "max_length"], _UNUSABLE)


class SubscribeForm(forms.Form):
    """What a browser's `PushSubscription` holds."""

    endpoint = forms.CharField(max_length=1000, error_messages=_ERRORS)
    p256dh = forms.RegexField(r"^[A-Za-z0-9_-]{87}=?\Z", error_messages=_ERRORS)
    auth = forms.RegexField(r"^[A-Za-z0-9_-]{22}(==)?\Z", error_messages=_ERRORS)

    def clean_endpoint(self) -> str:
        if not services.is_known(endpoint := str(self.cleaned_data["endpoint"])):
            raise forms.ValidationError(
                _("This browser uses a notification service that this site does not send to.")
            )
        return endpoint

    def clean_p256dh(self) -> str:
        key = str(self.cleaned_data["p256dh"])
        try:
            point = urlsafe_b64decode(f"{key}=")
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise forms.ValidationError(_UNUSABLE) from None
        return key


def _hours() -> list[tuple[int | str, str]]:
    # Translators: A time format, for a full hour.
    hours = [(hour, time_format(time(hour), gettext("g a"))) for hour in range(24)]
    return [("", gettext("Never")), *hours]


class ChoicesForm(forms.ModelForm):  # type: ignore[type-arg]
    reminder_hour = forms.TypedChoiceField(
        label=_("Remind me of the Daily Board"),
        help_text=_("Only on days when you have not played it yet."),
        choices=_hours,
        coerce=int,
        empty_value=None,
        required=False,
    )

    class Meta:
        model = Subscription
        fields = ["tells_move", "tells_challenge", "tells_result", "reminder_hour"]
        labels = {
            "tells_move": _("It is my move"),
            "tells_challenge": _("A friend challenges me"),
            "tells_result": _("A game has ended"),
        }
