"""The error line of an install failure that no signature explains."""

import re

from bot.document import TITLE
from bot.matches.context import Context

_MOST_WEIGHED = 60  # lines from each end of a long list of errors
_LOADING = re.compile(r"ImportError: |ModuleNotFoundError: |OSError: .{0,300}\.(so|dll|dylib)\b|symbol lookup error")


def unexplained_line(context: Context) -> int | None:
    """The line that a new signature would have to match, if the report is about installing, building or loading."""
    said, building = _says_it_will_not_install(context), _shows_a_build(context)
    # Most issues end here, before the costly search for errors of every kind.
    if context.is_request or not (said or building or _LOADING.search(context.report.text)):
        return None
    lines, errors = context.report.lines, _errors(context)
    loading = [i for i in errors if _LOADING.search(lines[i].text)]
    printed = [i for i in errors if lines[i].source != TITLE and lines[i].kind == "log"]
    built = [i for i in printed if building and _is_from_a_failed_build(i, context)]
    parsed = [b.error_at for b in context.builds if b.error_at is not None] if building and not built else []
    built += [line for line in parsed if not context.recovered(line)]
    if not (built or loading or (said and errors)):
        return None
    # A build's first error is its cause; a traceback's last one is.
    return built[0] if built else ([i for i in printed if i in loading] or printed or errors)[-1]


def _errors(context: Context) -> list[int]:
    """The lines that state an error: no warning, no installer's closing line, no "I get this error:"."""
    closing = set(context.marked("install_failed"))

    def states_one(index: int) -> bool:
        line = context.report.lines[index]
        if line.kind == "boilerplate" or line.level in ("D", "I", "W") or context.has("warning", line.text):
            return False
        if line.text.lower().endswith("error:"):
            return False
        return bool(_LOADING.search(line.text)) or not (index in closing or context.has("follow_on", line.text))

    marked = sorted({*context.marked("failure"), *context.marked("build_error")})
    return list(filter(states_one, sorted({*marked[:_MOST_WEIGHED], *marked[-_MOST_WEIGHED:]})))


def _shows_a_build(context: Context) -> bool:
    return context.titled("install_topic") or bool(context.marked("install_output"))


def _is_from_a_failed_build(line: int, context: Context) -> bool:
    return line in context.marked("build_error") and context.inside_install(line) and not context.recovered(line)


def _says_it_will_not_install(context: Context) -> bool:
    if context.titled("install_failure_title") or context.titled("build_failure_title"):
        return True
    complains = context.titled("install_topic") and context.marked("install_complaint")
    return bool(complains or context.marked("install_failed"))
