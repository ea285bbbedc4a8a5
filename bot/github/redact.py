"""Take what the reporter has edited out of a posted comment, and add nothing."""

import re

from bot.github.posted import EVIDENCE_FOLD, as_stored, quotation, quotations, unread_names
from bot.github.present import PresentReport, letters, words

FIX_REMOVED = "The fix is removed, because it repeated text that is no longer in the report."
# A report's text only ever appears as code.
_CODE = re.compile(r"^(`{3,})[^`\n]*\n.*?\n\1$|`[^`\n]+`", re.MULTILINE | re.DOTALL)
_FIX = re.compile(
    r"^\*\*Fix\.\*\*.*?(?=\n+(?:More: |\*\*Reported before|@\w|<details>|<sub>|---$)|\Z)", re.MULTILINE | re.DOTALL
)
_HOME = re.compile(r"[/\\](?:home|Users)[/\\]+([^\s/\\'\"`]+(?:[/\\]+[^\s/\\'\"`]+)?)")
_ENVIRONMENT = "Environment: "


def redacted(body: str, report: PresentReport) -> str:
    body = as_stored(body)
    lost = report.lacks(_reporters_words(body, report) & words(body))
    body = EVIDENCE_FOLD.sub(lambda fold: _fold(fold, report, lost), body)

    def repeats(text: str) -> bool:
        return any(not lost.isdisjoint(words(code[0])) for code in _CODE.finditer(text))

    def blank(code: re.Match[str]) -> str:
        is_cause = code.string.startswith("<sub>", code.string.rfind("\n", 0, code.start()) + 1)
        is_evidence = any(fold.start() < code.start() < fold.end() for fold in EVIDENCE_FOLD.finditer(code.string))
        return "`…`" if repeats(code[0]) and not is_cause and not is_evidence else code[0]

    # A command with a hole in it would be a wrong command.
    body = _FIX.sub(lambda fix: FIX_REMOVED if repeats(fix[0]) else fix[0], body)
    return _CODE.sub(blank, body)


def _reporters_words(body: str, report: PresentReport) -> set[str]:
    """Words that came from the report. Any other may be the bot's own, of this release or an earlier one."""
    said = letters(body)
    texts = [f"{quoted.source} {quoted.text}" for quoted in quotations(body) if report.fate(quoted) == "removed"]
    texts += [line for line in report.before.splitlines() if letters(line) not in said]
    linked = [letters(link.name) for link in report.links]
    texts += [name for name in unread_names(body) if not any(link in letters(name) for link in linked)]
    if report.complete:
        texts += _HOME.findall(EVIDENCE_FOLD.sub("", body))
    return {word for word in words("\n".join(texts)) if not word.isdecimal() or len(word) > 3}


def _fold(fold: re.Match[str], report: PresentReport, lost: set[str]) -> str:
    def stays(fact: str) -> bool:
        if report.would_say(fact):
            return True
        # Only values count: the bot adds "Python" to a version, and tells the system from a path.
        values = {word for word in words(fact) if not word.isalpha() and not report.has_digits_of(word)}
        return lost.isdisjoint(words(fact)) and not (report.complete and report.lacks(values))

    kept = []
    for line in fold["lines"].split("\n"):
        if quoted := quotation(line):
            kept += [line] if report.fate(quoted) != "removed" else []
        elif line.startswith(_ENVIRONMENT):
            facts = "; ".join(filter(stays, line.removeprefix(_ENVIRONMENT).split("; ")))
            kept += [_ENVIRONMENT + facts] if facts else []
        elif lost.isdisjoint(words(line)):
            kept.append(line)
    lines = "\n".join(kept).strip("\n")
    return fold["start"] + lines + fold["end"] if lines else ""
