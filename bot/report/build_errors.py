"""The first line of a build's output that says why it failed."""

from bot.compiled import compiled_regex
from bot.document import TITLE
from bot.report.model import Report

_ERROR = (
    r"(?-i:\b(?:[Ff]atal )?[Ee]rror(?: [A-Z]+\d+|\[E\d+\])? ?: +\S|\bERROR: +\S|: [Nn]o such file or directory"
    r"|CMake Error|undefined reference to"
    r"|Undefined symbols|\b(?:nvcc|ptxas) (?:fatal|error)|\bld(?:\.\w+)?: (?!warning)|(?:\wError|Exception): +\S"
    r"|(?:terminated|killed|died)\b.{0,20}\bsignal\b|^Killed$|Segmentation fault|: (?:command )?not found$"
    r"|No rule to make target|Error compiling Cython|错误[:：])"
)
# Build scripts also stop with a plain sentence.
_COMPLAINT = (
    r"\b(?:(?:is|are|was) not (?:installed|found|supported)"
    r"|(?:could not|cannot|can't|unable to) (?:find|locate|be found)"
    r"|out of memory|relocation truncated|error in \S+ setup command|is required|impossible|unsupported)\b"
)
# Lines that look like errors, but only pass on an earlier one or do not stop the build.
_NO_REASON = (
    r"subprocess-exited|metadata-generation|legacy-install|failed-wheel-build|Failed (?:building|to build|cleaning)"
    r"|Could not build wheels|Command errored|command .{1,2000}(?:failed(?: with exit|$)|returned non-zero|exited with)"
    r"|linker command failed|ld returned \d|Error (?:compiling objects|building extension)|CalledProcessError|ChefBuild"
    r"|SKBuildError|Pip failed|Pip subprocess|failed to solve|did not complete successfully|build stopped"
    r"|dependency resolver"
    r"|^(?:raise |except |note:|hint:|help:)|(?-i:\bwarning: |Warning: |^WARNING)"
    r"|Failed to (?:prepare|download and build)"
    r"|\b(?:this|the|an|same|following|below|with|got|get|gives) errors? ?:|HTTP Error 404"
    r"|ERROR: (?:process|executor|Exception:$)"
)
_RELAYED = r"\[(?P<count>\d{1,6}) lines? of output\][\s\S]{1,20000}?\[end of output\]"
LONGEST_READ = 2000  # characters of a line


def first_error(report: Report, earliest: int, first: int, last: int) -> int | None:
    """`first` is where the tool says that the build failed. With `-v`, the output is above that, from `earliest` on."""
    searches = ((_ERROR, first), (_ERROR, earliest), (_COMPLAINT, first))
    found = (_first_line(source, report, start, last) for source, start in searches)
    return next((line for line in found if line is not None), _last_words(report, first, last))


def _last_words(report: Report, first: int, last: int) -> int | None:
    """pip counts the lines that it relays. If all of them are there, the last is what the build stopped with."""
    relayed = compiled_regex(_RELAYED).search(report.text, *report.offsets(first, last))
    if not relayed:
        return None
    start, end = report.line_at(relayed.start()), report.line_at(relayed.end() - 1)
    is_whole = report.lines[end].number - report.lines[start].number > int(relayed["count"]) and end - start > 1
    return end - 1 if is_whole and not compiled_regex(_NO_REASON).search(report.lines[end - 1].text) else None


def _first_line(source: str, report: Report, first: int, last: int) -> int | None:
    no_reason = compiled_regex(_NO_REASON).search
    for found in compiled_regex(source).finditer(report.text, *report.offsets(first, last)):
        index = report.line_at(found.start())
        line = report.lines[index]
        if line.kind != "boilerplate" and line.source != TITLE and not no_reason(line.text[:LONGEST_READ]):
            return index
    return None
