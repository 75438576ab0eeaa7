"""A web app on a loopback port, and a plain client for it."""

import threading
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from werkzeug.serving import WSGIRequestHandler, make_server


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


@contextmanager
def served(app, port=0, tls=None):
    server = make_server("127.0.0.1", port, app, True, request_handler=_Quiet, ssl_context=tls)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"http{'s' * bool(tls)}://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        server.server_close()


def status_of(url, method="GET", **request):
    """None if nothing answers."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    try:
        connection.request(method, parts.path, **request)
        return connection.getresponse().status
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()
