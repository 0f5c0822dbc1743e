"""What answers on a site's port while the site is away."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def stopped(site):
    site.kill()
    try:
        yield
    finally:
        site.start()


@contextmanager
def answering_for(site, status=502):
    """Stop the site, and answer as a proxy then would. With no status, never answer."""
    is_over = threading.Event()

    class Gateway(BaseHTTPRequestHandler):
        def do_GET(self):
            if status:
                self.send_error(status)
            else:
                is_over.wait()

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.do_GET()

    with stopped(site), ThreadingHTTPServer((site.host, site.port), Gateway) as gateway:
        threading.Thread(target=gateway.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            is_over.set()
            gateway.shutdown()


def hanging(site):
    return answering_for(site, None)
