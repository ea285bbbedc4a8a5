"""GET requests to the index and its file host, with limits, and with no credentials but the index's own."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urljoin, urlsplit

import requests
from requests.auth import HTTPBasicAuth
from requests.utils import get_auth_from_url, urldefragauth

from bot.releases.index.budget import Budget, OutageError

_MOST_REDIRECTS = 5
_FAULTS_BEFORE_A_REST = 3
_REST_SECONDS = 60


class RefusedError(Exception):
    """An answer that is too large, or an address that is not safe. Asking again will not help."""


@dataclass(frozen=True)
class HttpAnswer:
    status: int
    url: str
    headers: Mapping[str, str]
    body: bytes


class _BareSession(requests.Session):
    def get_redirect_target(self, resp: requests.Response) -> None:
        """requests would read a redirect's whole body, and give the next host what .netrc holds for it."""


class IndexConnection:
    def __init__(self, index_url: str) -> None:
        self.url = urldefragauth(index_url).rstrip("/") + "/"
        self._login = get_auth_from_url(index_url)
        self._session = _BareSession()
        self._session.headers["User-Agent"] = "install-triage"
        self._faults = 0
        self._resting_until = 0.0

    def get(self, url: str, headers: Mapping[str, str], most_bytes: int, budget: Budget) -> HttpAnswer:
        """An answer of 200, 206, 304 or 404. After several faults in a row, the index is left alone for a while."""
        if time.monotonic() < self._resting_until:
            raise OutageError("the index failed a moment ago")
        budget.left()
        try:
            answer = self._follow(url, headers, most_bytes, budget)
        except OutageError:
            self._faults += 1
            if self._faults >= _FAULTS_BEFORE_A_REST:
                self._resting_until = time.monotonic() + _REST_SECONDS
            raise
        self._faults = 0
        return answer

    def _follow(self, url: str, headers: Mapping[str, str], most_bytes: int, budget: Budget) -> HttpAnswer:
        retried = False
        for _ in range(_MOST_REDIRECTS + 2):
            try:
                with self._send(url, headers, budget) as response:
                    if response.is_redirect:
                        url = urljoin(url, response.headers["Location"])
                        continue
                    if response.status_code in (304, 404):
                        return HttpAnswer(response.status_code, urldefragauth(url), response.headers, b"")
                    if response.status_code in (200, 206):
                        body = _read(response, most_bytes, budget)
                        return HttpAnswer(response.status_code, urldefragauth(url), response.headers, body)
                    passing, fault = response.status_code >= 500, f"status {response.status_code}"
            except (OSError, ValueError) as error:
                passing, fault = isinstance(error, requests.ConnectionError), type(error).__name__
            if retried or not passing:
                raise OutageError(f"the index failed with {fault}")
            retried = True
        raise OutageError("the index redirects without end")

    def _send(self, url: str, headers: Mapping[str, str], budget: Budget) -> requests.Response:
        there, home = urlsplit(urldefragauth(url)), urlsplit(self.url)
        if there.scheme not in ("https", home.scheme):
            raise RefusedError("the index links to an address that is less secure than its own")
        at_home = (there.scheme, there.netloc) == (home.scheme, home.netloc)
        # Any `auth` at all keeps requests from reading .netrc.
        auth = HTTPBasicAuth(*self._login) if at_home and any(self._login) else lambda request: request
        return self._session.get(
            there.geturl(), headers=dict(headers), auth=auth, timeout=budget.left(), stream=True, allow_redirects=False
        )


def _read(response: requests.Response, most_bytes: int, budget: Budget) -> bytes:
    if int(response.headers.get("Content-Length", 0)) > most_bytes:
        raise RefusedError("the answer is too large")
    body = bytearray()
    for chunk in response.iter_content(1 << 16):
        body += chunk
        budget.left()
        if len(body) > most_bytes:
            raise RefusedError("the answer is too large")
    return bytes(body)
