"""Classify files as an issue's attachments, for the benchmark: `python -m tools.attached_logs FILE...`.

Each is gzipped and stands in for its download; the rest is what `triage` does.
"""

import gzip
import io
import shutil
import sys
from dataclasses import asdict
from pathlib import Path
from unittest.mock import patch

from bot.document import Document
from bot.github.attachments import Caps, gather
from bot.github.download import Hosts
from bot.pipeline import Classifier
from bot.terminal import json_line


def gzipped(path: str) -> bytes:
    packed = io.BytesIO()
    with Path(path).open("rb") as log, gzip.open(packed, "wb", compresslevel=1) as archive:
        shutil.copyfileobj(log, archive)
    return packed.getvalue()


def main(paths: list[str]) -> None:
    packed = {path: gzipped(path) for path in set(paths)}
    files = {f"{Hosts().sites[0]}/user-attachments/files/{n}/{n}.log.gz": packed[path] for n, path in enumerate(paths)}
    with patch("bot.github.attachments.download", lambda url, *_: files[url]):
        logs = gather([Document("body", "\n".join(files))], Hosts(), Caps())
    if logs.unread:
        raise SystemExit(f"not read: {logs.unread}")
    print(json_line(asdict(Classifier().classify(logs.documents))))


if __name__ == "__main__":
    main(sys.argv[1:])
