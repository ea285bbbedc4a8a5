"""Anonymous downloads from GitHub's own hosts, within caps on size and time."""

import time
from dataclasses import dataclass
from urllib.parse import urljoin

import requests
import urllib3

_MAX_REDIRECTS = 5
_SILENCE_SECONDS = 10
_TOO_SLOW = "it took too long to fetch"


@dataclass(frozen=True)
class Hosts:
    """Origins, without a final slash. Nothing else is ever contacted."""

    sites: tuple[str, ...] = ("https://github.com",)
    storage: str = "https://objects.githubusercontent.com"
    gist_pages: str = "https://gist.github.com"
    gist_files: str = "https://gist.githubusercontent.com"
    gist_api: str = "https://api.github.com"
    old_images: str = "https://user-images.githubusercontent.com"
    # Exact names: anyone can have a bucket under s3.amazonaws.com.
    image_storage: tuple[str, ...] = (
        "https://github-production-user-asset-6210df.s3.amazonaws.com",
        "https://private-user-images.githubusercontent.com",
    )

    def allows(self, url: str) -> bool:
        # With the slash, a prefix fixes the scheme, host and port for every URL parser, and leaves no room for a user.
        origins = (*self.sites, self.storage, self.gist_pages, self.gist_files, self.gist_api)
        origins += (self.old_images, *self.image_storage)
        return url.startswith(tuple(f"{origin}/" for origin in origins))


class UnreadableError(Exception):
    """The message completes "could not be read: ...". A `passing` fault may be gone on the next run."""

    def __init__(self, reason: str, *, passing: bool = False) -> None:
        super().__init__(reason)
        self.passing = passing


def download(url: str, hosts: Hosts, max_bytes: int, deadline: float) -> bytes:
    """Fetch `url`, trying once more after a passing fault. `deadline` is on the monotonic clock."""
    try:
        return _follow(url, hosts, max_bytes, deadline)
    except UnreadableError as error:
        if not error.passing:
            raise
    return _follow(url, hosts, max_bytes, deadline)


def seconds_left(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise UnreadableError(_TOO_SLOW, passing=True)
    return left


class _AnonymousSession(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.auth = lambda request: request  # any auth at all keeps requests away from ~/.netrc
        self.headers.update({"User-Agent": "install-triage", "Accept-Encoding": "identity"})

    def get_redirect_target(self, resp: requests.Response) -> None:
        """Leave redirects wholly to the caller; requests would read their bodies, uncapped."""


def _follow(url: str, hosts: Hosts, max_bytes: int, deadline: float) -> bytes:
    try:
        with _AnonymousSession() as session:
            for _ in range(_MAX_REDIRECTS + 1):
                if not hosts.allows(url):
                    raise UnreadableError("it leads away from GitHub")
                timeout = min(seconds_left(deadline), _SILENCE_SECONDS)
                with session.get(url, stream=True, allow_redirects=False, timeout=timeout) as response:
                    if not response.is_redirect:
                        return _body(response, max_bytes, deadline)
                    url = urljoin(url, response.headers["location"])
    except (requests.Timeout, urllib3.exceptions.ReadTimeoutError):
        raise UnreadableError(_TOO_SLOW, passing=True) from None
    except ValueError:
        raise UnreadableError("its address is not valid") from None
    except (requests.RequestException, urllib3.exceptions.HTTPError):
        raise UnreadableError("the download failed", passing=True) from None
    raise UnreadableError("it redirects too often")


def _body(response: requests.Response, max_bytes: int, deadline: float) -> bytes:
    status = response.status_code
    if status >= 500 or status in (403, 429):
        raise UnreadableError(f"GitHub answered with status {status}", passing=True)
    # A private file leads to the sign-in page.
    if status != 200 or response.headers.get("content-type", "").startswith("text/html"):
        raise UnreadableError("it is private or no longer there")
    data = bytearray()
    # read1 returns what has arrived, so a trickle cannot outlast the deadline.
    while chunk := response.raw.read1(1 << 16, decode_content=True):
        data += chunk
        if len(data) > max_bytes:
            raise UnreadableError(f"it is larger than {max_bytes / 1e6:g} MB")
        seconds_left(deadline)
    return bytes(data)
