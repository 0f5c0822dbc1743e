"""A part of a page that asks for itself again every few seconds."""

import hashlib
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from games.requests import Request


def with_fresh_part(
    request: Request, page: str, part: str, context: dict[str, Any], seconds: int
) -> HttpResponse:
    """If nothing has changed the answer is 204, as a swap could cost a finger its tap."""
    content = render_to_string(part, context, request)
    digest = hashlib.sha256(content.encode()).hexdigest()[:12]
    if request.htmx and request.GET.get("shown") == digest:
        return HttpResponse(status=204)
    fresh = {"content": content, "digest": digest, "seconds": seconds}
    template = "groups/_fresh.html" if request.htmx else page
    return render(request, template, context | {"fresh": fresh})
