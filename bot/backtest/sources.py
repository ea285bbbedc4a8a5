"""Where a backtest's issues come from: an export, or a repository by way of the stored download."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from bot.backtest.endings import Ending
from bot.backtest.issues import REPOSITORY, PastIssue, Selection, is_pull_request, past_issue
from bot.errors import UserError
from bot.github.exported import exported_documents
from bot.inputs.paths import holds_issues, issues_in
from bot.settings import Labels
from bot.terminal import print_error, print_unread

_SITE = "https://github.com"


class Source(NamedTuple):
    name: str
    issues: Iterator[PastIssue]
    total: int | None = None
    downloaded: str | None = None
    export: "Export | None" = None
    notes: Sequence[str] = ()  # may grow while threads are read
    read_ending: Callable[[int, str], Ending | None] | None = None


class Export:
    """A file's issues. Faulty entries are reported and counted as they go by."""

    def __init__(self, path: str, selection: Selection) -> None:
        self._path = path
        self._selection = selection
        self.malformed = 0
        self.undated_left_out = 0
        self.stateless_left_out = 0

    def issues(self) -> Iterator[PastIssue]:
        site, told = _site(), False
        for place, item in issues_in(self._path):
            if isinstance(item, UserError):
                self.malformed += 1
                print_error(item)
            elif not is_pull_request(item):
                if not told and (unread := exported_documents(item)[1]):
                    print_unread([(f"{what} in {place}", why) for what, why in unread])
                    told = True
                issue = past_issue(Path(place).name, item, site)
                self.undated_left_out += self._selection.needs_dates and not issue.reference.opened
                self.stateless_left_out += self._selection.state != "all" and not issue.state
                yield issue


def open_source(typed: str, selection: Selection, labels: Labels, refresh: bool) -> AbstractContextManager[Source]:
    address = re.fullmatch(rf"{re.escape(_site())}/({REPOSITORY}?)(\.git|/issues/?|/)?", typed, re.ASCII)
    if not address and holds_issues(typed):
        export = Export(typed, selection)
        return nullcontext(Source(Path(typed).name, selection.choose(export.issues()), export=export))
    if os.path.isfile(typed):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
        raise UserError(f"{typed} is not named as an export", "give a .json or .jsonl file, plain or .gz")
    if not address and not re.fullmatch(REPOSITORY, typed, re.ASCII):
        raise UserError(
            f"{typed!r} is neither a repository nor an export", "give OWNER/REPO, or a .json or .jsonl file"
        )
    return _repository(address[1] if address else typed, selection, labels, refresh)


@contextmanager
def _repository(repository: str, selection: Selection, labels: Labels, refresh: bool) -> Iterator[Source]:
    from bot.backtest.download import Download, PatientApi, wait_aloud  # an export needs no PyGithub
    from bot.backtest.store import open_store, store_path
    from bot.github.api import DEFAULT_URL
    from bot.github.variables import read_token, read_url

    url = read_url("GITHUB_API_URL", DEFAULT_URL)
    reader = PatientApi(read_token(required=False), url, timeout=60, sleep=wait_aloud)
    if refresh:  # a refusal must come before the old download goes
        reader.page(f"/repos/{repository}/issues", {"per_page": 1})
    with open_store(store_path(url, repository), empty=refresh) as store:
        download = Download(reader, store, repository, selection)
        total = download.complete(labels)
        yield Source(repository, download.issues(), total, download.started, None, download.notes, download.ending)


def _site() -> str:
    return os.environ.get("GITHUB_SERVER_URL", "").strip().rstrip("/") or _SITE
