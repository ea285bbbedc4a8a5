"""What makes two reports the same failure: the cause, the package, and the symbol, pin or error line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from packaging.utils import canonicalize_name

from bot.diagnoses import error_lines
from bot.diagnoses.judge import Candidate
from bot.diagnoses.own_files import Suspect, suspects
from bot.diagnoses.unexplained import unexplained_line
from bot.document import TITLE
from bot.found import bare
from bot.matches.context import Context
from bot.report.builds import build_at
from bot.report.requirements import spellings
from bot.report.tracebacks import traceback_at
from bot.result import Evidence, Result
from bot.tables import table

NO_ERROR = "(no error line)"
_TELLING_WORDS = 6  # fewer, with no name among them, fit many failures: "Illegal instruction"
_END_OF_SENTENCE, _END_OF_WORD = re.compile(r"[.;] "), re.compile(r"[\s`]")
_SOURCE_FILE = re.compile(r"([\w.-]{1,100}\.(?:c|cc|cpp|cxx|cu|cuh|h|hpp|m|mm|rs|pyx))[:(]\d")


@dataclass(frozen=True)
class Fingerprint:
    """`cause` is None where no signature explains the failure."""

    cause: str | None
    package: str | None
    error: str


@dataclass(frozen=True)
class Failure:
    """The failure that a report is about.

    `detail` is what else must agree before two reports are linked, and is None where the error says too little for
    that. `phrase` is for a search. `faulty_release`: the cause is a fault of the package itself.
    """

    fingerprint: Fingerprint
    evidence: Evidence | None = None
    detail: str | None = None
    phrase: str = ""
    faulty_release: bool = False
    in_own_package: bool = False
    suspects: tuple[Suspect, ...] = ()

    @property
    def identity(self) -> tuple[Fingerprint, str] | None:
        return None if self.detail is None else (self.fingerprint, self.detail)


def failure_of(result: Result, leading: Candidate | None, context: Context, switched_off: bool) -> Failure | None:
    """None if the report shows no install failure, or one that only the settings keep the bot from naming."""
    if leading:
        return _diagnosed(leading, next(iter(result.diagnoses[0].evidence), None))
    if result.action == "ask":
        return _closing_lines(context)
    if switched_off or any(guess.confidence != "low" for guess in result.diagnoses):
        return None
    line = unexplained_line(context)
    return None if line is None else _unexplained(context, line)


def _diagnosed(candidate: Candidate, evidence: Evidence | None) -> Failure:
    scope, message = candidate.scope, _matched_message(candidate)
    culprit = bare(scope.culprit) if scope.culprit else None
    package = scope.package.name if scope.package else _package(culprit)
    pin = re.search(rf"{spellings(culprit)}(?:\[[\w,-]*\])?==(\d[\w.+!]*\w)", message, re.I) if culprit else None
    detail: str | None = ""
    if symbol := candidate.match.groups.get("symbol"):
        error = phrase = symbol
    elif pin:
        error, phrase = f"{canonicalize_name(culprit or '')}=={pin[1]}", pin[0]
    else:
        error, phrase = error_lines.exact(message), error_lines.phrase(message)
        facts = [getattr(scope.env, name) for name in table("repeats")["told_apart_by"].get(candidate.cause, ())]
        wordy = len(error.split()) >= _TELLING_WORDS or bool(culprit and culprit.casefold() in error)
        telling = (wordy and not candidate.pattern.consequence) or error_lines.holds_a_name(message)
        detail = _stated(facts) if telling and all(facts) else None
    return Failure(
        Fingerprint(candidate.cause, package, error),
        evidence,
        detail,
        phrase,
        faulty_release=candidate.signature.notify,
        in_own_package=scope.project is not None and scope.package is scope.project,
        suspects=suspects(candidate.cause, scope.report, error if pin and not symbol else None),
    )


def _unexplained(context: Context, line: int) -> Failure:
    report = context.report
    message, place = error_lines.whole_message(report, line), report.lines[line]
    traceback, build = traceback_at(context.tracebacks, line, line), build_at(context.builds, line)
    package = build.package if build else traceback.failed if traceback else None
    # A compiler says the same of many files.
    source = _SOURCE_FILE.search(place.text[: error_lines.LONGEST].partition("rror")[0])
    exact = error_lines.exact(message)
    telling = error_lines.holds_a_name(message) or len(exact.split()) > _TELLING_WORDS
    return Failure(
        Fingerprint(None, _package(package), error_lines.loose(message)),
        Evidence(place.source, place.number, message),
        f"{source[1] if source else ''} {exact}" if telling and place.source != TITLE else None,
        error_lines.phrase(message),
    )


def _closing_lines(context: Context) -> Failure:
    """They say what failed and not why, so they group reports and link none."""
    package = next((_package(build.package) for build in context.builds if build.package), None)
    if package:
        return Failure(Fingerprint(None, package, f"The build of {package} failed"))
    return Failure(Fingerprint(None, None, "The install failed" if context.marked("install_failed") else NO_ERROR))


def _matched_message(candidate: Candidate) -> str:
    """In a log, from the error's start to the sentence's end. In a sentence, only the words that matched."""
    report, match = candidate.scope.report, candidate.match
    first, last = report.offsets(match.line, match.last_line)
    start = max(report.text.rfind(" ", first, match.start) + 1, first, match.start - error_lines.LONGEST)
    end = match.start + len(report.text[match.start : match.end].rstrip())
    in_log = report.lines[match.line].kind == "log"
    stop = (_END_OF_SENTENCE if in_log else _END_OF_WORD).search(report.text, end, last)
    last = stop.start() if stop else last
    openings = error_lines.START.finditer(report.text, max(first, start - error_lines.LONGEST), start if in_log else 0)
    start = max((opening.start() for opening in openings), default=start)
    return error_lines.START.sub("", error_lines.cleaned(report, start, last), count=1)[: error_lines.LONGEST]


def _package(name: str | None) -> str | None:
    return canonicalize_name(name.partition(".")[0]) if name else None


def _stated(facts: Sequence[object]) -> str:
    """A Python's patch release makes no difference."""
    return " ".join(re.sub(r"^(\d+\.\d+)\.\d+$", r"\1", bare(f) if isinstance(f, str) else repr(f)) for f in facts)
