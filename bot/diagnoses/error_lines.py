"""An error line without what differs between two people who hit the same error."""

import re

from bot.found import bare
from bot.masking import masked
from bot.report.model import GAP, Report
from bot.report.secrets import Secrets
from bot.terminal import inert

LONGEST = 400
START = re.compile(
    r"\b(?:[A-Z]\w{0,60}(?:Error|Exception)|(?:fatal )?error(?: [A-Z]+\d+)?) ?: |CMake Error|undefined reference"
)
# What a tool adds after its message: guesses, lists, flags, the importing file and the line of source.
_REMARK = re.compile(
    r"[;.]? [Dd]id you mean\b| \((?:from |required by |most likely |core dumped|unknown location|[/\\]|[A-Za-z]:\\)"
    r"| \[(?:-W|[A-Za-z]:\\)| \d+ \| |\.? Referenced from\b"
)
_QUOTES = re.compile(r"[‘’“”\"`]")
_URL = r"\bhttps?://[^\s')]+"
_PATH = r"(?:\b[A-Za-z]:\\(?:[^\\:']{1,60}\\)*|(?<![\w>/\\.+-])(?:~|\.\.?)?[/\\])[^\s:'(),\]]+"
_ADDRESS = r"\b0x[0-9a-fA-F]+\b|\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,}\b"
_VERSION = r"(?<![\w.])v?\d+(?:\.\d+)+[\w+]*(?:\.\w+)*"
_POSITION = r"(?<=\w):\d+(?::\d+)?(?=[: ]|$)|(?<=\w)[(\[]\d+(?:,\d+)?[)\]]|\bline \d+"
_PERSONAL = re.compile(rf"{_URL}|{_PATH}|{_ADDRESS}|{_POSITION}|\*\*\*")
VARYING = re.compile(rf"(?P<url>{_URL})|(?P<path>{_PATH})|(?P<n>{_ADDRESS})|(?P<version>{_VERSION})|\b\d+\b")
_NAME = re.compile(r"'[^\s']{2,}'|[A-Za-z]\w*(?:_|\.|::)\w*[A-Za-z]|[A-Za-z]{2}_?\d")
_MOST_SEARCHED = 8  # words; a dozen find almost nothing


def cleaned(report: Report, start: int, end: int) -> str:
    """That part of the report on one line, with its secrets masked."""
    return inert(" ".join(masked(bare(Secrets(report).masked(start, end))).split()))


def whole_message(report: Report, line: int) -> str:
    """Without the file, the position or the prose around it. A heading such as CMake's takes the next line along."""
    text = cleaned(report, *report.offsets(line, line))
    following = report.lines[line + 1] if line + 1 < len(report.lines) else GAP
    if text.endswith(":") and following.kind == "log" and not following.text.startswith("```"):
        text = cleaned(report, *report.offsets(line, line + 1))
    start = START.search(text)
    message = text[start.start() :] if start else text
    in_code = start and text[: start.start()].count("`") % 2 and "`" in message
    return (message.rpartition("`")[0] if in_code else message)[:LONGEST]


def core(message: str) -> str:
    remark = _REMARK.search(message)
    return _QUOTES.sub("'", message[: remark.start()] if remark else message).rstrip(" .")


def exact(message: str) -> str:
    """Folders, positions and addresses go. Files' names, numbers and versions stay."""

    def file_name(found: re.Match[str]) -> str:
        return re.split(r"[/\\]", found[0].partition("?")[0].rstrip("/"))[-1] if re.search(r"[/\\]", found[0]) else ""

    without_abi = re.sub(r"\.(?:cpython-|cp3|abi3)[\w-]*(?=\.(?:so|pyd))", "", core(message))
    return " ".join(_PERSONAL.sub(file_name, without_abi).replace("'", "").casefold().split()).rstrip(" .:;]")


def loose(message: str) -> str:
    """Paths, numbers and versions give way to their kinds."""
    return VARYING.sub(lambda found: f"<{found.lastgroup or 'n'}>", core(message))[: LONGEST // 2]


def holds_a_name(message: str) -> bool:
    """Whether it names a file, a module or a symbol, beside the exception."""
    return _NAME.search(_PERSONAL.sub(" ", START.sub("", core(message)))) is not None


def phrase(message: str) -> str:
    """Words that every report of this error holds in a row."""
    runs = [re.sub(r"\B'|'\B", " ", run).split() for run in _PERSONAL.split(START.sub("", core(message)))]
    windows = (" ".join(run[at : at + _MOST_SEARCHED]) for run in runs for at in range(len(run)))
    return max(windows, key=lambda words: (bool(_NAME.search(words)), len(words)), default="").strip(" :,()")
