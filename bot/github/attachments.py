"""Logs that the reporter attached or put in a gist."""

import io
import json
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from bot.document import Document
from bot.errors import UserError
from bot.github.download import Hosts, UnreadableError, download, seconds_left
from bot.inputs.files import read_log
from bot.inputs.stored import StoredText
from bot.masking import masked

_LOG_SUFFIXES = (
    *(".log", ".txt", ".out", ".err", ".debug", ".md", ".json", ".jsonc", ".jsonl", ".ipynb"),
    *(".zip", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".lzma", ".7z", ".rar", ".zst"),
)
_NAME = r"[^\s/\\<>\"'`()\[\]?#|*]+"


@dataclass(frozen=True)
class Caps:
    links: int = 5
    files_per_link: int = 20
    download_bytes: int = 25_000_000
    unpacked_bytes: int = 50_000_000
    seconds: float = 60


@dataclass(frozen=True)
class Link:
    """`gist` is the id when the link names a whole gist; `url` then gives its first file."""

    name: str
    url: str
    gist: str | None = None


@dataclass(frozen=True)
class Gathered:
    """The documents, each followed by the logs that it links. `logs_missing`: a later run may get more."""

    documents: tuple[Document, ...]
    unread: tuple[tuple[str, str], ...] = ()
    logs_missing: bool = False


def find_links(text: str, hosts: Hosts) -> list[Link]:
    sites = "|".join(map(re.escape, hosts.sites))
    pages, files = re.escape(hosts.gist_pages), re.escape(hosts.gist_files)
    pattern = (
        rf"(?:{sites})/(?:user-attachments|[\w.-]{{1,100}}/[\w.-]{{1,100}})/files/\d+/(?P<file>{_NAME})"
        rf"|(?:{pages}|{files})/(?P<path>(?:[\w-]{{1,100}}/)?(?P<gist>[0-9a-f]{{20,32}}))\b(?P<raw>/raw(?:/{_NAME})*)?"
    )
    links = []
    for match in re.finditer(pattern, text, re.ASCII):
        if match["file"]:
            url = match[0].rstrip(".,;:!")
            if url.lower().endswith(_LOG_SUFFIXES):
                links.append(Link(_file_name(url), url))
        else:
            raw = (match["raw"] or "/raw").rstrip(".,;:!")
            url = f"{hosts.gist_files}/{match['path']}{raw}"
            if raw == "/raw":
                links.append(Link(f"gist {match['gist'][:7]}", url, match["gist"]))
            else:
                links.append(Link(f"gist {_file_name(url)}", url))
    return links


def gather(documents: Sequence[Document], hosts: Hosts, caps: Caps) -> Gathered:
    """Read the logs that `documents` link. One that cannot be read is listed and does not stop the rest."""
    origins: dict[Link, Document] = {}
    for document in documents:
        for link in find_links("".join(document.text), hosts):
            origins.setdefault(link, document)
    # The newest links count, since a reporter who was asked for a log adds it last.
    links, surplus = list(origins)[-caps.links :], list(origins)[: -caps.links]
    reader = _LinkReader(hosts, caps)
    if surplus:
        name = surplus[0].name + (f" and {len(surplus) - 1} more" if surplus[1:] else "")
        reader.unread.append((name, f"only the last {caps.links} linked logs are read"))
    gathered = []
    for document in documents:
        gathered.append(document)
        gathered += [log for link in links if origins[link] is document for log in reader.read(link)]
    return Gathered(tuple(gathered), tuple(reader.unread), reader.logs_missing)


class _LinkReader:
    def __init__(self, hosts: Hosts, caps: Caps) -> None:
        self._hosts, self._caps = hosts, caps
        self._deadline = time.monotonic() + caps.seconds
        self.unread: list[tuple[str, str]] = []
        self.logs_missing = False

    def read(self, link: Link) -> Iterator[Document]:
        files, room = self._caps.files_per_link, self._caps.unpacked_bytes
        for file in self._gist_files(link) if link.gist else [link]:
            try:
                data = download(file.url, self._hosts, self._caps.download_bytes, self._deadline)
                for log in read_log(file.name, io.BytesIO(data), room, self.unread):
                    if files == 0:
                        self.unread.append((link.name, f"only its first {self._caps.files_per_link} files are read"))
                        return
                    # Read to the end now, so that damage shows here and not in the middle of classifying.
                    text = StoredText(self._in_time(log.text))
                    files, room = files - 1, max(room - text.size, 1)
                    yield Document(log.name, text)
            except UnreadableError as error:
                self.unread.append((file.name, str(error)))
                self.logs_missing |= error.passing
            except UserError:
                limit = f"{self._caps.unpacked_bytes / 1e6:g} MB"
                self.unread.append((file.name, f"it is not text, is damaged, or unpacks to more than {limit}"))

    def _in_time(self, chunks: Iterable[str]) -> Iterator[str]:
        for chunk in chunks:
            seconds_left(self._deadline)
            yield chunk

    def _gist_files(self, link: Link) -> list[Link]:
        url = f"{self._hosts.gist_api}/gists/{link.gist}"
        try:
            listing = json.loads(download(url, self._hosts, self._caps.download_bytes, self._deadline))
            files = [Link(f"gist {_file_name(file['raw_url'])}", file["raw_url"]) for file in listing["files"].values()]
        except UnreadableError as error:
            # Anonymous API calls share a small limit with the runner's neighbours; the first file needs none.
            self.logs_missing |= error.passing
            return [link]
        except (ValueError, LookupError, TypeError):
            return [link]
        return files[: self._caps.files_per_link + 1]


def _file_name(url: str) -> str:
    name = masked(unquote(url.rpartition("/")[2]))[-100:]
    return "".join(character if character.isprintable() else "?" for character in name)
