"""The real server's streams of events."""

import signal
from contextlib import ExitStack, suppress
from http.client import IncompleteRead

import pytest

from games.data_dir import PROJECT_ROOT
from tests.support.processes import serving_after, until
from tests.support.server import Server
from tests.support.stream import Stream
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory, prepare):
    with Server(prepare(tmp_path_factory.mktemp("site"))) as server:
        yield server


def game_at(link, visitor):
    return visitor.get(link).state["game"]


def wait_for_news(stream, news):
    """A stream may begin with news of the last minute, which does no harm."""
    heard = [stream.next_news()]
    while heard[-1] != news:
        assert heard[-1], f"It ended after {heard}"
        heard.append(stream.next_news())
    return heard


def test_a_stream_tells_of_its_own_game_and_its_players_friends_and_of_nothing_else(site):
    host, guest, watcher, stranger = (Visitor(site.port) for _ in range(4))
    link, other_link = host.befriend(guest), stranger.befriend(Visitor(site.port))
    game = game_at(link, watcher)
    with Stream(guest) as list_of_games, Stream(watcher, game) as watching:
        stranger.submit(other_link, pit="3")
        stranger.submit(other_link, pit="6")
        version = host.submit(link, pit="1").state["version"]
        assert set(wait_for_news(list_of_games, f"friends {game}")) == {f"friends {game}"}
        assert set(wait_for_news(watching, f"game {version}")) <= {"game 1", f"game {version}"}
        assert watching.response.headers["Content-Type"] == "text/event-stream"
        assert "Mancala-Topics" not in watching.response.headers


def test_whoever_waits_for_a_search_is_told_when_it_is_done(site):
    player = Visitor(site.port)
    player.submit("/new/", opponent="computer", level="perfect", seeds="6", first="you")
    with Stream(player) as stream:
        thinking = player.submit("/", pit="2")
        assert 'data-live="searches"' in thinking.text
        assert stream.next_news() == "searches"
    assert player.get("/").pits


def test_news_reaches_a_stream_on_another_server(tmp_path, database_url):
    settings = {"DATABASE_URL": database_url, "MANCALA_WORKERS": "1"}
    with Server(tmp_path, **settings) as one, Server(tmp_path, **settings) as another:
        host, guest = Visitor(one.port), Visitor(another.port)
        link = host.befriend(guest)
        with Stream(guest, game_at(link, guest)) as stream:
            for pit in "36":
                news = f"game {host.submit(link, pit=pit).state['version']}"
                assert wait_for_news(stream, news)


def test_open_streams_take_no_thread_and_an_address_has_only_so_many(tmp_path, prepare):
    server = Server(prepare(tmp_path), MANCALA_WORKERS="1", PYTHONPATH=str(PROJECT_ROOT))
    server.program = serving_after("streams.MOST_FOR_AN_ADDRESS = 50")
    visitor = Visitor(server.port)

    def status_of_one_more():
        with Stream(visitor) as stream:
            return stream.response.status

    with server:
        with ExitStack() as stack:
            streams = [stack.enter_context(Stream(visitor)) for _ in range(50)]
            assert {stream.response.status for stream in streams} == {200}
            assert status_of_one_more() == 204
            assert visitor.finish("/").is_over
        until(lambda: status_of_one_more() == 200)


def test_a_reload_ends_the_streams_at_once_so_that_their_pages_come_back(site):
    with Stream(Visitor(site.port)) as stream, suppress(IncompleteRead):
        stream.connection.sock.settimeout(15)  # After 20 seconds the worker would be killed.
        site.process.send_signal(signal.SIGHUP)
        assert stream.next_news() == ""
    with Stream(Visitor(site.port)) as stream:
        assert stream.response.status == 200
    assert "Traceback" not in site.log.read_text()


def test_a_request_that_django_refuses_gets_no_stream(site):
    visitor = Visitor(site.port)
    visitor.get("/")
    assert visitor.post("/events/", {}).status == 405


@pytest.mark.django_db
def test_under_plain_wsgi_there_is_no_stream_and_no_topic_is_shown(me):
    me.invite()
    answer = me.get("/events/")
    assert (answer.status, "Mancala-Topics" in answer.headers) == (204, False)
