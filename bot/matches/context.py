"""What surrounds a match: the attempt, the command, the report's topic, and other failures."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from bot.document import TITLE
from bot.matches.scan import Match, Scanner
from bot.report.attempts import Attempts, split_attempts
from bot.signatures.database import markers
from bot.signatures.model import occurs

if TYPE_CHECKING:  # imported where they are read, since many reports need neither
    from bot.report.builds import Build
    from bot.report.tracebacks import Traceback

_WORD = re.compile(r"[a-z0-9_]{3,}")
_NEAR_A_COMMAND = 4  # lines of prose that may stand between a command and its output
_RUN = 400  # lines of one command's output that are looked through, each way


class Context:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.report = scanner.report
        self.faults: dict[str, None] = {}  # signatures' mistakes, in the order in which they showed
        self._marked: dict[str, list[int]] = {}
        self._titled: dict[str, bool] = {}

    def marked(self, name: str) -> list[int]:
        """The lines, in order, that hold one of the markers of signatures/facts/context.yaml."""
        if name not in self._marked:
            self._marked[name] = sorted({match.line for match in self._matches(name)})
        return self._marked[name]

    def titled(self, name: str) -> bool:
        if name not in self._titled:
            self._titled[name] = bool(self.report.title) and self.has(name, self.report.title)
        return self._titled[name]

    def has(self, name: str, text: str) -> bool:
        return any(occurs(probe, text) for probe in markers()[name])

    def _matches(self, name: str) -> list[Match]:
        return [match for probe in markers()[name] for match in self.scanner.find(probe)]

    @cached_property
    def attempts(self) -> Attempts:
        prompts = {match.line: match.groups for match in self._matches("named_prompt")}
        return split_attempts(self.report, set(self.marked("another_try")), prompts, set(self.marked("failure")))

    def attempt(self, line: int) -> int:
        return self.attempts.of_line[line]

    @cached_property
    def tracebacks(self) -> list["Traceback"]:
        from bot.report.tracebacks import read_tracebacks

        return read_tracebacks(self.report)

    @cached_property
    def builds(self) -> list["Build"]:
        from bot.report.builds import read_builds

        return read_builds(self.report)

    def traceback(self, match: Match) -> "Traceback | None":
        """The traceback that holds this match or, for a match in the title, the one whose error the title quotes."""
        from bot.report.tracebacks import traceback_at

        own = traceback_at(self.tracebacks, match.line, match.last_line)
        if self.report.lines[match.line].source != TITLE:
            return own
        return next((t for t in self.tracebacks if t.frames and self.title_quotes(t.message)), own)

    def build(self, line: int) -> "Build | None":
        """The failed build that printed this line."""
        if not self.inside_install(line):
            return None
        from bot.report.builds import build_at

        build = build_at(self.builds, line)
        if build is None or self.report.lines[line].source == TITLE or build.first <= line <= build.last:
            return build
        first, last = (line, build.first) if line < build.first else (build.last, line)
        same_command = self.attempt(first) == self.attempt(last) and not self._between("prompt", first + 1, last)
        return build if same_command else None

    @cached_property
    def is_request(self) -> bool:
        if self.titled("request_title") or any(
            self.report.lines[line].kind == "prose" for line in self.marked("sharing")
        ):
            return True
        if self.marked("request_form") and not (self.titled("install_topic") and self.marked("failure")):
            return True
        if not self.titled("wish_title"):
            return False
        return not self.marked("failure") or bool(self.marked("wish") or self.marked("request_form"))

    @cached_property
    def prose_length(self) -> int:
        """How much the reporter wrote, lists of versions aside."""
        prose = (line.text for line in self.report.lines if line.kind == "prose")
        return sum(len(text) for text in prose if not self.has("fact_row", text))

    def inside_install(self, line: int) -> bool:
        """Whether an installer or a build printed this line."""
        first, last = self._run_around(line)
        if self._between("install_output", first, last) or self.has("install_command", self.report.lines[line].text):
            return True
        commands = self._commands_before(first, line)
        if self._between("program_output", commands[-1] + 1 if commands else first, last):
            return False
        failed_nearby = any(self.attempt(other) == self.attempt(line) for other in self.marked("install_failed"))
        return bool(commands) or failed_nearby or self.titled("install_title")

    def shows_an_install(self, line: int) -> bool:
        """Whether there is more than a mention of an install command: its output or its failure."""
        failed = any(self.attempt(other) == self.attempt(line) for other in self.marked("install_failed"))
        return failed or bool(self._between("install_output", *self._run_around(line)))

    def recovered(self, line: int) -> bool:
        """Whether the command that printed this line went on to succeed."""
        first, last = self._run_around(line)
        success = next(iter(self._between("success", line + 1, last)), None)
        if success is None or not (self._between("install_output", first, line) or self._commands_before(first, line)):
            return False
        if self._between("install_command", line + 1, success) or self._between("install_failed", line, success):
            return False
        # Parallel steps interleave: a failure right after the success, with no new install between, is this one's.
        failure = next(iter(self._between("install_failed", success, success + _NEAR_A_COMMAND)), None)
        return failure is None or bool(self._between("install_output", success + 1, failure - 1))

    def moved_on(self, earlier: int, later: int) -> bool:
        """Whether the reporter says, between two failures, that the first is cured."""
        return any(self.report.lines[line].kind == "prose" for line in self._between("moved_on", earlier + 1, later))

    def is_warning(self, match: Match) -> bool:
        line = self.report.lines[match.line]
        if line.source == TITLE:
            return False
        start = self.report.offsets(match.line, match.line)[0]
        before = self.report.lines[match.line - 1].text if match.line else ""
        lead = self.report.text[max(start, match.start - 400) : match.start + 12]
        return line.level in ("D", "I", "W") or self.has("warning", lead) or self.has("warning_opening", before[-200:])

    def title_quotes(self, text: str, names: Iterable[str] = ()) -> bool:
        """Whether the title repeats this text, or a long name from it."""
        title = self.report.title.lower()
        if any(len(name) >= 7 and not name.isalpha() and name.lower() in title for name in names):
            return True
        mine, theirs = set(_WORD.findall(text.lower())), set(_WORD.findall(title))
        shared = len(mine & theirs)
        return shared >= 3 and shared >= 0.6 * min(len(mine), len(theirs))

    def rivals(self, explained: Iterable[int]) -> list[int]:
        """Failures that no signature matched and that do not merely follow from an earlier one."""
        lines = self.report.lines
        others = sorted(set(self.marked("failure")) - set(explained))
        return [i for i in others if lines[i].level not in ("D", "I", "W") and not self.has("follow_on", lines[i].text)]

    def output_after(self, line: int) -> int:
        """How many more lines the program printed, other warnings and lists of versions aside."""
        lines = self.report.lines[line + 1 : self._run_around(line)[1] + 1]
        printed = (later.text for later in lines[:_RUN] if later.level != "W" and not later.text.startswith("```"))
        return sum(not self.has("fact_row", text) for text in printed)

    def _commands_before(self, first: int, line: int) -> list[int]:
        return self._between("install_command", first - _NEAR_A_COMMAND, line)

    def _run_around(self, line: int) -> tuple[int, int]:
        """The stretch of output that holds this line: between commands, fences, sources and the ends of installs."""
        ends = self._run_ends
        place = bisect_right(ends, line)
        first = ends[place - 1] if place else 0
        last = ends[place] - 1 if place < len(ends) else len(self.report.lines) - 1
        return max(first, line - _RUN), last

    @cached_property
    def _run_ends(self) -> list[int]:
        lines, of_line = self.report.lines, self.attempts.of_line
        ends = {*self.marked("prompt"), *(line + 1 for line in self.marked("success"))}
        ends.update(i for i in range(1, len(lines)) if of_line[i] != of_line[i - 1] or lines[i].kind == "heading")
        ends.update(i for i, line in enumerate(lines) if line.text.startswith("```"))
        ends.update(i + 1 for i in range(min(len(lines), 4)) if lines[i].source == TITLE)
        return sorted(ends)

    def _between(self, name: str, first: int, last: int) -> list[int]:
        lines = self.marked(name)
        return lines[bisect_left(lines, first) : bisect_right(lines, last)]
