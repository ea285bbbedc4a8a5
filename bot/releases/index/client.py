"""One run's view of the index: each page is asked for once, and each part of a file is fetched once."""

from pathlib import Path
from urllib.parse import urljoin

from bot.releases.index.budget import Budget, OutageError
from bot.releases.index.disk import AnswerCache, CachedAnswer
from bot.releases.index.http import IndexConnection, RefusedError
from bot.releases.index.pages import ProjectFiles, ReleaseFile, parse_page

_ACCEPT = "application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, text/html;q=0.1"
_LARGEST_PAGE = 48 << 20
_LARGEST_RANGE = 8 << 20
_LARGEST_DOWNLOAD = 4 << 20
_PAGES_IN_MEMORY = 200


class IndexClient:
    """It takes any name: `Catalogue` decides which are sent."""

    def __init__(self, url: str, cache: Path, run: str) -> None:
        self.url = url
        self.cache_folder = cache
        self._run = run
        self._connection = IndexConnection(url)
        self._cache = AnswerCache(cache / "index")
        self._pages: dict[str, ProjectFiles] = {}
        self._serves_ranges: bool | None = None

    def project(self, name: str, budget: Budget) -> ProjectFiles:
        if known := self._pages.get(name):
            return known
        url = f"{self._connection.url}{name}/"
        with self._cache.alone(url, budget):
            page = self._cache.get(url)
            asked = not page or page.about["run"] != self._run
            if asked or not page:
                page = self._revalidated(url, page, budget)
            try:
                project = parse_page(name, page.about["url"], page.about["type"], page.body)
            except (ValueError, RecursionError) as error:
                raise OutageError("the index's page cannot be read") from error
            if asked:
                self._cache.put(url, page)
        if len(self._pages) >= _PAGES_IN_MEMORY:
            self._pages.clear()
        self._pages[name] = project
        return project

    def _revalidated(self, url: str, kept: CachedAnswer | None, budget: Budget) -> CachedAnswer:
        condition = {"If-None-Match": kept.about["etag"]} if kept and kept.about["etag"] else {}
        answer = self._connection.get(url, {"Accept": _ACCEPT, **condition}, _LARGEST_PAGE, budget)
        if answer.status == 304 and kept:
            return CachedAnswer(kept.about | {"run": self._run}, kept.body)
        about = {"run": self._run, "url": answer.url, "etag": answer.headers.get("ETag", "")}
        if answer.status == 404:
            return CachedAnswer(about | {"type": "json"}, b'{"files": []}')
        return CachedAnswer(about | {"type": answer.headers.get("Content-Type", "")}, answer.body)

    def download(self, project: ProjectFiles, file: ReleaseFile, budget: Budget, suffix: str = "") -> bytes:
        """A small file whole, or with the suffix `.metadata` a wheel's metadata."""
        if not suffix and (file.size or 0) > _LARGEST_DOWNLOAD:
            raise RefusedError("the file is too large")
        return self._fetch(project, file, suffix, None, budget).body

    def size(self, project: ProjectFiles, file: ReleaseFile, budget: Budget) -> int:
        return file.size or int(self._fetch(project, file, "", (0, 1), budget).about["size"])

    def part(self, project: ProjectFiles, file: ReleaseFile, start: int, length: int, budget: Budget) -> bytes:
        if length > _LARGEST_RANGE:
            raise RefusedError("the range is too large")
        return self._fetch(project, file, "", (start, length), budget).body

    def serves_ranges(self, project: ProjectFiles, file: ReleaseFile, budget: Budget) -> bool:
        if self._serves_ranges is None:
            try:
                self._serves_ranges = self._fetch(project, file, "", (0, 1), budget).about["status"] == "206"
            except RefusedError:
                self._serves_ranges = False
        return self._serves_ranges

    def _fetch(
        self, project: ProjectFiles, file: ReleaseFile, suffix: str, span: tuple[int, int] | None, budget: Budget
    ) -> CachedAnswer:
        url = urljoin(project.url, file.link) + suffix
        # A published file never changes, so there is nothing to revalidate.
        key = f"{url} {file.digest} {span}"
        if kept := self._cache.get(key):
            return kept
        start, length = span or (0, 0)
        headers = {"Range": f"bytes={start}-{start + length - 1}", "Accept-Encoding": "identity"} if span else {}
        answer = self._connection.get(url, headers, max(length, _LARGEST_DOWNLOAD), budget)
        if answer.status not in (200, 206):
            raise RefusedError("the index lists a file that it does not have")
        size = answer.headers.get("Content-Range", "").rpartition("/")[2] or str(len(answer.body))
        body = answer.body[start : start + length] if span and answer.status == 200 else answer.body
        fetched = CachedAnswer({"size": size, "status": str(answer.status)}, body)
        self._cache.put(key, fetched)
        return fetched
