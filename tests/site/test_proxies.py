"""A form that a proxy has spoiled is refused with its cause."""

import pytest

from tests.support.people import Person

pytestmark = pytest.mark.django_db

SECURE = {"wsgi.url_scheme": "https", "HTTP_HOST": "testserver"}


def refusal(has_cookies=True, token=None, **environ):
    person = Person(enforce_csrf_checks=True)
    form = person.get().state | {"pit": 1} | ({"csrfmiddlewaretoken": token} if token else {})
    if not has_cookies:
        person.client.cookies.clear()
    answer = person.client.post("/", form, headers={"HX-Request": "true"}, **environ)
    assert answer.status_code == 403
    return answer.text


@pytest.mark.parametrize("has_cookies", [True, False])
@pytest.mark.parametrize(
    ("environ", "cause"),
    [
        (
            {"HTTP_ORIGIN": "https://a.example", "HTTP_HOST": "127.0.0.1:8000"},
            "came from https://a.example and arrived at http://127.0.0.1:8000.",
        ),
        (
            {"HTTP_ORIGIN": "http://testserver:8080"},
            "came from http://testserver:8080 and arrived at http://testserver.",
        ),
        ({"HTTP_ORIGIN": "https://testserver"}, "MANCALA_HTTPS=1"),
        ({"HTTP_ORIGIN": "null"}, "hid which site"),
        (SECURE, "hid which site"),
        (
            SECURE | {"HTTP_REFERER": "https://a.example/friend/key/"},
            "came from https://a.example and arrived at https://testserver.",
        ),
    ],
)
def test_a_changed_origin_or_host_is_named(environ, cause, has_cookies):
    assert cause in refusal(has_cookies, **environ)


@pytest.mark.parametrize(
    "environ",
    [{}, {"HTTP_ORIGIN": "http://testserver"}, SECURE | {"HTTP_REFERER": "https://testserver/me/"}],
)
def test_an_old_page_is_not_blamed_on_a_proxy(environ):
    assert "out of date" in refusal(token="a" * 64, **environ)
