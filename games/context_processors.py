from django.conf import settings
from django.http import HttpRequest


def board_additions(request: HttpRequest) -> dict[str, object]:
    """Let the board include what the apps above add to it, without naming any of them."""
    return {"additions": settings.BOARD_ADDITIONS}
