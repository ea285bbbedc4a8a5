"""The images in a reporter's posts, which are read when their text gives no diagnosis."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.document import Document
from bot.github.attachments import Gathered, Link
from bot.github.download import Hosts, UnreadableError, download
from bot.github.posted import quotations
from bot.github.thread import Thread
from bot.inputs.formats import is_picture

_MOST_PICTURES = 3
_MOST_BYTES = 10_000_000
_DOWNLOAD_SECONDS = 30
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_UNAVAILABLE = "the reader of images is not installed"

ReadPicture = Callable[[str, bytes], Document]  # raises UnreadableError


class Looked(NamedTuple):
    """`notes` are for the run's log: the reporter can do nothing about them."""

    logs: Gathered
    notes: tuple[str, ...] = ()


def picture_links(documents: Sequence[Document], hosts: Hosts) -> dict[Link, str]:
    """Each image, with the name of the first post that holds it. Its own name outlasts edits of the thread."""
    sites = "|".join(map(re.escape, hosts.sites))
    pattern = (
        rf"(?:{sites})/(?:user-attachments/assets|[\w.-]{{1,100}}/[\w.-]{{1,100}}/assets/\d+)/(?P<id>{_UUID})"
        rf"|{re.escape(hosts.old_images)}/\d+/\d+-(?P<old_id>{_UUID})\.(?i:png|jpe?g|gif|webp)"
    )
    origins: dict[Link, str] = {}
    for document in documents:
        for match in re.finditer(pattern, "".join(document.text), re.ASCII):
            origins.setdefault(Link(f"picture {(match['id'] or match['old_id'])[:8]}", match[0]), document.name)
    return origins


def quoted_pictures(origins: dict[Link, str], thread: Thread) -> list[Link]:
    """Those on which the posted diagnosis rests."""
    diagnosis = thread.own_comment("diagnosis") if origins else None
    sources = {quoted.source for quoted in quotations(diagnosis.body)} if diagnosis else set()
    return [link for link in origins if link.name in sources]


def with_pictures(
    logs: Gathered, origins: dict[Link, str], quoted: Sequence[Link], hosts: Hosts, read: ReadPicture
) -> Looked:
    """Each picture follows its post. Those that are `quoted` count first, and then the newest."""
    chosen = list(dict.fromkeys([*quoted, *reversed(origins)]))[:_MOST_PICTURES]
    pictures, unread, notes = [], [], []
    for link in (link for link in origins if link in chosen):
        try:
            data = download(link.url, hosts, _MOST_BYTES, time.monotonic() + _DOWNLOAD_SECONDS)
            if not is_picture(data):
                raise UnreadableError("it is not a PNG, JPEG, GIF or WebP image")
            pictures.append((origins[link], read(link.name, data)))
        except UnreadableError as error:
            if error.passing:
                notes.append(f"Could not read {link.name}: {error}.")
            else:
                unread.append((link.name, str(error)))
    documents = []
    for document in logs.documents:
        documents += [document, *(picture for post, picture in pictures if post == document.name)]
    missing = logs.logs_missing or bool(notes)
    gathered = replace(logs, documents=tuple(documents), unread=(*logs.unread, *unread), logs_missing=missing)
    return Looked(gathered, tuple(notes))


def picture_reader(lock: Path | None = None) -> ReadPicture:
    """With a `lock`, the engine is installed from it when the first image has arrived."""

    @cache
    def is_ready() -> bool:
        from bot.images import engine

        return engine.is_installed() or (lock is not None and engine.install(lock))

    def read(name: str, data: bytes) -> Document:
        from bot.images import engine

        if not is_ready():
            raise UnreadableError(_UNAVAILABLE, passing=True)
        try:
            return engine.read_picture(name, data)
        except engine.UnreadPictureError as error:
            raise UnreadableError(str(error), passing=error.passing) from None

    return read
