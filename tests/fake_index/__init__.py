"""A package index on loopback that pip, uv and the bot can use.

with FakeIndex() as index:
    index.add("werkzeug", "2.3.8", date="2023-11-08", files={"werkzeug/urls.py": "def url_quote(): ..."})
    index.add("av", "11.0.0", tags=["cp312-cp312-win_amd64"], requires=["numpy<2"])
    published = index.access()()
"""

import html
import io
import json
import tarfile
import zipfile
from hashlib import sha256

from packaging.utils import canonicalize_name

from bot.releases.sessions import IndexAccess
from tests.fake_github.loopback import LoopbackServer, Reply

JSON = "application/vnd.pypi.simple.v1+json"


class FakeIndex(LoopbackServer):
    """`requests` is the log. Set `outage` to a Reply, HANG or RESET to answer everything with it."""

    def __init__(self, html_only=False, ranges=True, core_metadata=False):
        super().__init__()
        self.url = f"{self.origin}/simple/"
        self.html_only = html_only
        self.ranges = ranges
        self.core_metadata = core_metadata
        self.outage = None
        self.projects = {}
        self.files = {}

    def access(self, **options):
        """A new run against this index."""
        return IndexAccess(url=self.url, **options)

    def asked(self):
        """The projects whose pages were requested, in order."""
        return [each.path.split("/")[2] for each in self.requests if each.path.startswith("/simple/")]

    def add(
        self,
        name,
        version,
        *,
        tags=("py3-none-any",),
        requires=(),
        extras=(),
        python=None,
        date="2024-01-01",
        yanked=False,
        files=None,
        source=None,
    ):
        """One release: a wheel of `files` for each tag, and a source archive of `source` if that is given."""
        stem = f"{canonicalize_name(name).replace('-', '_')}-{version}"
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        lines += [f"Requires-Python: {python}"] if python else []
        lines += [f"Provides-Extra: {each}" for each in extras] + [f"Requires-Dist: {each}" for each in requires]
        metadata = "\n".join(lines) + "\n"
        members = {f"{stem.partition('-')[0]}/__init__.py": ""} if files is None else files
        contents = {f"{stem}-{tag}.whl": _wheel(stem, tag, metadata, members) for tag in tags}
        if source is not None:
            contents[f"{stem}.tar.gz"] = _archive(stem, source)
        for filename, content in contents.items():
            self.files[filename] = content
            self.files[f"{filename}.metadata"] = metadata.encode()
            entry = {
                "filename": filename,
                "url": f"../../files/{filename}",
                "hashes": {"sha256": sha256(content).hexdigest()},
                "size": len(content),
                "upload-time": f"{date}T12:00:00.000000Z",
                "requires-python": python,
                "yanked": yanked,
                "core-metadata": self.core_metadata and filename.endswith(".whl"),
            }
            self.projects.setdefault(canonicalize_name(name), []).append(entry)

    def answer(self, request):
        if self.outage:
            return self.outage
        if request.path in self.pages:
            return self.pages[request.path]
        _, kind, name, *_ = [*request.path.split("/"), ""]
        if kind == "simple" and name in self.projects:
            return self._page(name, request)
        if kind == "files" and name in self.files:
            return self._file(self.files[name], request)
        return Reply(404, b"Not Found")

    def _page(self, name, request):
        entries = self.projects[name]
        if self.html_only or JSON not in request.headers.get("accept", ""):
            kind, body = "text/html", f"<!DOCTYPE html><html><body>{''.join(map(_link, entries))}</body></html>"
        else:
            kind, body = JSON, json.dumps({"meta": {"api-version": "1.1"}, "name": name, "files": entries})
        headers = {"Content-Type": kind, "ETag": f'"{sha256(body.encode()).hexdigest()}"', "Cache-Control": "no-cache"}
        unchanged = request.headers.get("if-none-match") == headers["ETag"]
        return Reply(304, b"", headers) if unchanged else Reply(200, body.encode(), headers)

    def _file(self, content, request):
        if not self.ranges or "range" not in request.headers:
            return Reply(200, content, {"Accept-Ranges": "bytes"} if self.ranges else {})
        first, last = request.headers["range"].removeprefix("bytes=").split("-")
        start = int(first) if first else max(0, len(content) - int(last))
        part = content[start : int(last) + 1 if first and last else None]
        return Reply(206, part, {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(content)}"})


def _link(entry):
    attributes = {"href": f"{entry['url']}#sha256={entry['hashes']['sha256']}"}
    if entry["requires-python"]:
        attributes["data-requires-python"] = entry["requires-python"]
    if entry["yanked"]:
        attributes["data-yanked"] = "" if entry["yanked"] is True else entry["yanked"]
    if entry["core-metadata"]:
        attributes["data-core-metadata"] = "true"
    text = " ".join(f'{name}="{html.escape(value)}"' for name, value in attributes.items())
    return f"<a {text}>{entry['filename']}</a>"


def _wheel(stem, tag, metadata, members):
    about = {"METADATA": metadata, "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n", "RECORD": ""}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, content in (members | {f"{stem}.dist-info/{name}": text for name, text in about.items()}).items():
            wheel.writestr(path, content)
    return buffer.getvalue()


def _archive(stem, members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path, text in members.items():
            member = tarfile.TarInfo(f"{stem}/{path}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()
