"""A project's files on the package index that pip is set to use, and wheels read without a full download."""

import zipfile
from dataclasses import dataclass
from functools import cache
from urllib.parse import urljoin

import requests
import urllib3
from packaging.utils import canonicalize_name, parse_sdist_filename, parse_wheel_filename
from packaging.version import Version

from bot.releases.index.ranges import open_in_ranges

_TIMEOUT_SECONDS = 120
_ATTEMPTS = 4


@dataclass(frozen=True)
class IndexFile:
    filename: str
    url: str
    version: Version
    yanked: bool
    requires_python: str | None
    sha256: str | None = None


@cache
def _connect() -> tuple[requests.Session, str]:
    """A session and the index's address, from pip's configuration files, variables and defaults."""
    # `pip config` prints only what was set, so pip's own option parser is the one source that includes the default.
    from pip._internal.commands import create_command

    options, _ = create_command("download").parse_args([])
    session = requests.Session()
    session.verify = options.cert or True
    retry = urllib3.Retry(total=_ATTEMPTS, backoff_factor=1, status_forcelist=(429, 500, 502, 503, 504))
    session.mount("https://", requests.adapters.HTTPAdapter(max_retries=retry))
    return session, options.index_url.rstrip("/")


def list_files(project: str) -> list[IndexFile]:
    """Wheels and source archives, oldest version first. pip's constraints and extra sources play no part."""
    session, index = _connect()
    response = session.get(
        f"{index}/{canonicalize_name(project)}/",
        headers={"Accept": "application/vnd.pypi.simple.v1+json"},
        timeout=_TIMEOUT_SECONDS,
    )
    response.raise_for_status()
    files = []
    for entry in response.json()["files"]:
        name = entry["filename"]
        try:
            version = parse_wheel_filename(name)[1] if name.endswith(".whl") else parse_sdist_filename(name)[1]
        except ValueError:
            continue  # Eggs, installers and names that pip would not install either.
        url = urljoin(response.url, entry["url"])
        yanked = bool(entry.get("yanked"))
        files.append(IndexFile(name, url, version, yanked, entry.get("requires-python"), entry["hashes"].get("sha256")))
    return sorted(files, key=lambda file: (file.version, file.filename))


def _get(url: str, start: int, length: int) -> requests.Response:
    headers = {"Range": f"bytes={start}-{start + length - 1}", "Accept-Encoding": "identity"}
    response = _connect()[0].get(url, headers=headers, timeout=_TIMEOUT_SECONDS, stream=True)
    response.raise_for_status()
    if response.status_code != requests.codes.partial_content:
        response.close()
        raise OSError("the index does not serve range requests")
    return response


def open_wheel(file: IndexFile) -> zipfile.ZipFile:
    """The wheel as a zip archive. Only the members that are read get downloaded."""
    size = int(_get(file.url, 0, 1).headers["Content-Range"].rpartition("/")[2])
    return open_in_ranges(size, lambda start, length: b"".join(_get(file.url, start, length).iter_content(1 << 20)))
