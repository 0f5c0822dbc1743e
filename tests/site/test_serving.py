"""The real server, as an operator meets it."""

import os
import resource
import shutil
import socket
import ssl
import subprocess
import sys
import time
import zipfile
from contextlib import ExitStack, suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest

from games.data_dir import PROJECT_ROOT
from tests.support.server import Server, free_port
from tests.support.stream import Stream
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="They look into /proc: use Linux.")


def test_a_game_and_the_secret_survive_a_restart_and_files_are_hashed(server):
    visitor = Visitor(server.port)
    page = visitor.get("/")
    style = visitor.get(page.find(r'href="(/static/css/base\.\w{12}\.css)"'))
    assert "immutable" in style.headers["Cache-Control"]
    assert style.headers["Content-Encoding"] == "gzip"
    thinking = visitor.post("/", page.state | {"pit": "1"})
    secret = (server.folder / "secret-key").read_text()
    server.kill()
    server.start()
    assert visitor.get("/").position == thinking.position
    assert visitor.finish("/").is_over
    assert (server.folder / "secret-key").read_text() == secret
    log = server.log.read_text()
    assert f"Play at {server.url}/" in log
    assert "POST / 200" in log
    assert not any(cookie.value in log for cookie in visitor.cookies.values())


def test_sigterm_finishes_a_request_under_way(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert b" 200 " in connection.recv(64)
        connection.sendall(b"GET /faq/ HTTP/1.1\r\nHost: localhost\r\n")
        server.process.terminate()
        time.sleep(0.5)
        connection.sendall(b"\r\n")
        assert b"</html>" in connection.makefile("rb").read()
    assert server.process.wait(30) == 0


@linux_only
def test_a_full_disk_gives_a_503_and_the_site_recovers_by_itself(server):
    def let_files_grow_to(size):
        for worker in server.workers():
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    visitor = Visitor(server.port)
    page = visitor.post("/", visitor.get("/").state | {"pit": "3"})
    while len(server.workers()) < 2:
        time.sleep(0.05)
    let_files_grow_to(0)
    refused = visitor.step("/", page)
    assert (refused.status, "Yours is safe" in refused.text) == (503, True)
    let_files_grow_to(resource.RLIM_INFINITY)
    assert visitor.get("/").position == page.position
    assert visitor.finish("/").is_over


def test_a_backup_made_while_serving_restores(server, tmp_path):
    visitor = Visitor(server.port)
    page = visitor.post("/", visitor.get("/").state | {"pit": "3"})
    backup = Path(server.manage("backup").strip())
    visitor.finish("/")
    with pytest.raises(RuntimeError, match="never overwrites"):
        server.manage("backup", str(backup))
    restored = Server(tmp_path / "restored")
    shutil.copy(backup, restored.folder / "mancala.sqlite3")
    with restored:
        visitor.ports = [restored.port]
        assert visitor.get("/").position == page.position


def test_a_wheel_serves_outside_the_checkout(tmp_path):
    build = [
        sys.executable,
        "-m",
        "build",
        "--wheel",
        "--no-isolation",
        "-o",
        tmp_path,
        PROJECT_ROOT,
    ]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    installed = Server(tmp_path / "site", PYTHONPATH=str(tmp_path / "installed"))
    installed.program = [sys.executable, "-c", "from mancala_site.cli import main; main()"]
    with installed:
        visitor = Visitor(installed.port)
        style = visitor.get(visitor.get("/").find(r'href="(/static/css/base\.\w{12}\.css)"'))
        assert (style.status, "--paper" in style.text) == (200, True)
        assert visitor.finish("/").is_over
        assert '"value": 8' in visitor.get("/api/v1/analyse?game=3").text


def test_the_nginx_example_serves_the_site_over_tls(tmp_path):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (nginx or os.environ.get("CI")):
        pytest.skip("There is no nginx. On Debian, install nginx-light.")
    certificate, key, port = tmp_path / "fullchain.pem", tmp_path / "privkey.pem", free_port()
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=IP:127.0.0.1"]
    openssl = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *names]
    subprocess.run([*openssl, "-out", certificate, "-keyout", key], check=True, capture_output=True)

    with ExitStack() as stack:
        public = {"MANCALA_HOSTS": "mancala.example", "MANCALA_TRUSTED_PROXIES": "127.0.0.1"}
        server = stack.enter_context(Server(tmp_path / "site", **public))
        example = (PROJECT_ROOT / "docs" / "deploy" / "nginx.conf").read_text()
        for old, new in {
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "/etc/letsencrypt/live/mancala.example": str(tmp_path),
        }.items():
            example = example.replace(old, new)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        folders = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        config = f"daemon off; pid pid; error_log log; events {{}} http {{ {folders} {example} }}"
        (tmp_path / "nginx.conf").write_text(config)
        proxy = subprocess.Popen([nginx, "-p", tmp_path, "-e", "log", "-c", "nginx.conf"])
        stack.callback(proxy.wait)
        stack.callback(proxy.terminate)
        while proxy.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                break

        visitor, trust = Visitor(port), ssl.create_default_context(cafile=certificate)
        visitor.connect = lambda port: HTTPSConnection("127.0.0.1", port, context=trust)
        visitor.headers = {"Host": "mancala.example", "Origin": "https://mancala.example"}
        page = visitor.finish("/")
        assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
        assert visitor.cookies["sessionid"]["secure"]
        visitor.get("/friend/")
        with Stream(visitor) as stream:
            link = visitor.post("/friend/", {"seeds": "4", "first": "s"}).headers["Location"]
            visitor.submit(link, action="withdraw")
            assert stream.next_news().startswith("friends")
        assert "https://mancala.example/faq/" in visitor.get("/sitemap.xml").text
        assert visitor.post("/", {"pit": "1" * 40_000}).status == 413
        assert Visitor(server.port).get("/").status == 301
        visitor.headers["Host"] = "www.mancala.example"
        assert visitor.get("/faq/").headers["Location"] == "https://mancala.example/faq/"
        server.kill()
        assert visitor.get("/friend/a-private-key/").status == 502
    assert "a-private-key" not in (tmp_path / "log").read_text()
