"""Requests to GitHub's API, with the waiting and retrying that is safe."""

import json
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import requests
from github import Auth, Github

from bot.errors import GitHubRefusalError

Query = Mapping[str, object]
DEFAULT_URL = "https://api.github.com"
_TRIES = 3
_MAX_WAIT_SECONDS = 200


class ApiError(GitHubRefusalError):
    """GitHub understood the request and said no."""

    def __init__(self, request: str, status: int, reason: str, permission: str) -> None:
        if status == 401:
            advice = "give GITHUB_TOKEN (the action's `token` input) a token that has not expired"
        elif status == 403 and "not accessible by" in reason:
            advice = f"the token lacks `{permission}`: add that under `permissions:` in the calling workflow"
        elif status == 404:
            advice = "check the repository's name and GITHUB_API_URL, and that the token can see the repository"
        else:
            advice = f"check that the token has `{permission}`, and run again"
        super().__init__(f"GitHub answered {request} with {status}: {reason}", advice)
        self.status = status
        self.reason = reason


class NoAnswerError(GitHubRefusalError):
    """No usable answer came, so a write may or may not have been stored."""

    def __init__(self, request: str, reason: str) -> None:
        super().__init__(f"GitHub did not answer {request}: {reason}", "run again later; a second run repeats nothing")


class Api:
    """PyGithub's requester without its retry, which posts a comment again after a 502 and waits without bound."""

    def __init__(
        self,
        token: str | None,
        url: str = DEFAULT_URL,
        *,
        timeout: int = 15,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        self._requester = Github(
            auth=Auth.Token(token) if token else None,
            base_url=url.rstrip("/"),
            user_agent="install-triage",
            timeout=timeout,
            retry=None,
            # A run makes a handful of writes, far below the secondary limits.
            seconds_between_requests=None,
            seconds_between_writes=None,
        ).requester
        self.sleep = sleep
        self._waited = 0.0

    def get(self, path: str, **query: object) -> Any:
        return self._send("GET", path, query, None, _TRIES)[1]

    def look_up(self, path: str, **query: object) -> Any:
        """One request, for what a run can do without: it is neither tried again nor waited for."""
        status, _, data = self._exchange("GET", path, query, None)
        if status >= 300:
            raise ApiError(f"GET {path}", status, _reason(data), _permission("GET", path))
        return data

    def page(self, path: str, query: Query) -> tuple[list[Any], Query | None]:
        """One page of a list, and the query for the next if there is one."""
        headers, items = self._send("GET", path, query, None, _TRIES)
        if not isinstance(items, list):
            raise GitHubRefusalError(f"GET {path} did not return a list", "set GITHUB_API_URL to the API's address")
        links = {link.get("rel"): link["url"] for link in requests.utils.parse_header_links(headers.get("link", ""))}
        return items, dict(parse_qsl(urlsplit(links["next"]).query)) if "next" in links else None

    def pages(self, path: str, **query: object) -> Iterator[Any]:
        """Yield the items of a list, fetching each page when it is reached."""
        cursor: Query | None = {"per_page": 100, **query}
        while cursor is not None:
            items, cursor = self.page(path, cursor)
            yield from items

    def write(self, verb: str, path: str, body: object = None, *, repeatable: bool = True) -> Any:
        """Make a change. One that is not `repeatable` is never sent again after NoAnswerError."""
        return self._send(verb, path, {}, body, _TRIES if repeatable else 1)[1]

    def graphql(self, query: str) -> Any:
        return self._send("POST", self._requester.graphql_url, {}, {"query": query}, _TRIES)[1]

    def _send(self, verb: str, path: str, query: Query, body: object, tries: int) -> tuple[Mapping[str, str], Any]:
        request = f"{verb} {path}"
        failures = limits = 0
        while True:
            try:
                status, headers, data = self._exchange(verb, path, query, body)
            except NoAnswerError:
                failures += 1
                if failures == tries:
                    raise
                self.sleep(failures)
                continue
            wait = _rate_limit_wait(status, headers, data, limits)
            if wait is not None:
                limits += 1
                if limits > _TRIES or self._waited + wait > _MAX_WAIT_SECONDS:
                    raise GitHubRefusalError(
                        f"GitHub's rate limit stopped {request}", f"run again in {wait // 60 + 1:.0f} min"
                    )
                self._waited += wait
                self.sleep(wait)
            elif status >= 300:  # PyGithub would take a 307 for success
                raise ApiError(request, status, _reason(data), _permission(verb, path))
            else:
                return headers, data

    def _exchange(self, verb: str, path: str, query: Query, body: object) -> tuple[int, Mapping[str, str], Any]:
        request = f"{verb} {path}"
        try:
            status, headers, text = self._requester.requestJson(verb, path, dict(query), input=body)
        except requests.Timeout:
            raise NoAnswerError(request, "it timed out") from None
        except requests.RequestException as error:
            raise NoAnswerError(request, f"the connection failed ({type(error).__name__})") from None
        except (RuntimeError, AssertionError):  # how PyGithub declines to follow a redirect off the API's host
            raise GitHubRefusalError(
                f"{request} was redirected away from the API", "set GITHUB_API_URL to the API's own address"
            ) from None
        if status >= 500 and status != 501:
            raise NoAnswerError(request, f"status {status}")
        try:
            return status, headers, json.loads(text) if status != 204 else None
        except ValueError:
            if status < 300:
                raise NoAnswerError(request, "the reply is not JSON (is GITHUB_API_URL right?)") from None
            return status, headers, None


def _rate_limit_wait(status: int, headers: Mapping[str, str], data: Any, earlier_limits: int) -> float | None:
    """Seconds to wait, in the order that GitHub's documentation gives; None if this is no rate limit."""
    # GraphQL reports its limit inside a 200.
    worded = "rate limit" in _reason(data).lower()
    if status not in (403, 429) and not (status == 200 and worded):
        return None
    if headers.get("retry-after", "").isdecimal():
        return float(headers["retry-after"])
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdecimal():
        return max(float(headers["x-ratelimit-reset"]) - time.time(), 0) + 1
    return 60.0 * (1 << earlier_limits) if status == 429 or worded else None


def _reason(data: Any) -> str:
    if not isinstance(data, dict):
        return "no reason given"
    details = [
        error.get("message") or error.get("code") if isinstance(error, dict) else error
        for error in data.get("errors") or ()
    ]
    return "; ".join(str(part) for part in (data.get("message"), *details) if part) or "no reason given"


def _permission(verb: str, path: str) -> str:
    return "contents: read" if verb == "GET" and path.split("/")[4:5] == ["contents"] else "issues: write"
