"""An HTTP server on 127.0.0.1 that records requests and answers as told."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass(frozen=True)
class Received:
    verb: str
    path: str
    query: dict
    headers: dict
    json: object


@dataclass(frozen=True)
class Reply:
    """`body` is JSON data, bytes, or a function that yields bytes."""

    status: int = 200
    body: object = None
    headers: dict = field(default_factory=dict)


HANG = Reply(-1)
RESET = Reply(-2)


class LoopbackServer:
    """Serves `pages`, a dict from path to Reply, unless a subclass overrides `answer`."""

    def __init__(self):
        self.pages = {}
        self.requests = []
        self._crashes = []
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.002,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
        if self._crashes:
            raise self._crashes[0]

    def answer(self, request):
        return self.pages.get(request.path, Reply(404, b"Not Found"))

    def _receive(self, request):
        with self._lock:
            self.requests.append(request)
            try:
                reply = self.answer(request)
            except Exception as error:  # the client would take it for a passing fault; the test must not
                self._crashes.append(error)
                return RESET
        if reply is HANG:
            self._closing.wait()
        return reply


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        url = urlsplit(self.path)
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Received(self.command, url.path, dict(parse_qsl(url.query)), headers, json.loads(data or "null"))
        reply = self.server.owner._receive(request)
        if reply.status > 0:
            with suppress(ConnectionError):
                self._send(reply)

    do_GET = do_HEAD = do_POST = do_PATCH = do_PUT = do_DELETE = _serve

    def _send(self, reply):
        body, headers = reply.body, {}
        if not callable(body):
            if not isinstance(body, bytes):
                body, headers = json.dumps(body).encode(), {"Content-Type": "application/json; charset=utf-8"}
            headers["Content-Length"] = len(body)
        self.send_response(reply.status)
        for name, value in (headers | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "HEAD":
            return
        for chunk in body() if callable(body) else [body]:
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass
