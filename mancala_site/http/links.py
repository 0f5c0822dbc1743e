"""Opening a link that has taken the end of its sentence along."""

from urllib.parse import quote

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import escape_leading_slashes

from .middleware import Handler

_AFTER_A_LINK = ".,;:!?)]>\"'”’… \u00a0"
"""What a chat app or a copy may take for the end of a link, though it belongs to the sentence."""
_ENDS = (*_AFTER_A_LINK, *map(quote, _AFTER_A_LINK), "+")


def _trimmed(address: str) -> str:
    while end := next(filter(address.endswith, _ENDS), None):
        address = address.removesuffix(end)
    return address


def forgive_punctuation(get_response: Handler) -> Handler:
    """If a page cannot be read or found, and its address ends like a sentence, try without that."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code not in (400, 404) or request.method not in ("GET", "HEAD"):
            return response
        address = request.get_full_path()
        trimmed = _trimmed(address)
        is_page = "html" in response["Content-Type"]
        # Pasted text is no link, and its last mark may be just what the error is about.
        if trimmed == address or "text=" in address or not is_page:
            return response
        return HttpResponseRedirect(escape_leading_slashes(trimmed))

    return middleware
