"""Words for a fix, for its check, and for the question that stands in for one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.diagnoses.scope import ReportScope
from bot.fixes.actions import Amend, Run, Say
from bot.fixes.lowering import commands_of
from bot.fixes.model import Again, BreaksRuleError, Command, Edit, Fix, NeedsFact, Setting, Step
from bot.fixes.rules import check_command
from bot.fixes.spelling import spell
from bot.fixes.wording import joined
from bot.found import bare
from bot.reply import escape
from bot.reply.probe_line import probe_steps
from bot.setup.model import Setup
from bot.signatures.expressions import LacksFactError, holds, pick
from bot.tables import table

AGAIN = "Run the command that failed again."
_PATH = re.compile(r"[\w.+~:-]*[/\\][\w.+/\\-]+")


class CodeBlock(NamedTuple):
    language: str
    lines: list[str]


Block = str | CodeBlock  # a paragraph of Markdown, or a code block


def fix_blocks(fix: Fix, opening: str = "") -> list[Block]:
    blocks = _blocks([*([Say(opening)] if opening else []), *fix.steps])
    closing = [*fix.notes, *([f"This assumes {joined(fix.assumes)}."] if fix.assumes else [])]
    closing = [*filter(None, [fix.resolved]), *closing]  # first, since it speaks of the commands above
    paragraphs = [" ".join(note for note in closing if "\n" not in note), *(note for note in closing if "\n" in note)]
    return [*blocks, *(escape.prose(paragraph) for paragraph in paragraphs if paragraph)]


def probe_blocks(opening: str, scope: ReportScope, probe: str | None) -> list[Block]:
    return _blocks(probe_steps(opening, probe, scope))


def question_blocks(question: NeedsFact, scope: ReportScope, probe: str | None) -> list[Block]:
    row, setup = table("questions")[question.fact], scope.setup
    about = row["about_the_build"] if question.fact == "torch" and setup.torch.version else row["about"]
    opening = f"It depends on {about}, which the report does not show. Please paste what this prints:"
    if asking := probe_blocks(opening, scope, probe):
        return [*asking, *filter(None, [row.get("otherwise")])]
    commands = [row["run"]] if isinstance(row["run"], str) else row["run"]
    try:
        steps = spell([Say(opening), Run.anywhere(*commands)], setup).steps
    except BreaksRuleError:
        steps = (Say(f"It depends on {row['about']}. Please add that to the report."),)
    return [*_blocks(steps), *filter(None, [row.get("otherwise")])]


def check_blocks(stated: Sequence[Any], fix: Fix, scope: ReportScope) -> list[Block]:
    """`stated` are the remedy's check and the signature's. The planner's own stands between them."""
    package = scope.package
    statements = (fix.check, package and (package.check or f"import {package.module}"))
    planned, default = (statement and {"run": f'python -c "{statement}"'} for statement in statements)
    for check in (stated[0], planned, stated[1], default):
        if check is False:
            return []
        for option in check if isinstance(check, list) else [check] if check else []:
            option = {"run": option} if isinstance(option, str) else option
            with suppress(LacksFactError, BreaksRuleError):
                if holds(option.get("when"), scope):
                    command = [_inline(commands_of(option["run"], scope), fix.after)] if "run" in option else []
                    if any(_has_a_pictured_path(line, scope) for line in command):
                        continue
                    return [" ".join(filter(None, [*command, escape.prose(pick(option.get("say", ()), scope))]))]
    return [AGAIN]


def without_the_old_pin(check: list[Block], fix: Fix) -> list[Block]:
    """The command that failed still names the pin that the fix moves, unless that stood in a file."""
    moves_a_pin = any(isinstance(action, Amend) and action.replaced for action in fix.actions)
    would_fail = check == [AGAIN] and moves_a_pin and not any(isinstance(step, Edit) for step in fix.steps)
    return ["The install ends without an error."] if would_fail else check


def _has_a_pictured_path(line: str, scope: ReportScope) -> bool:
    report = scope.report
    paths = _PATH.findall(line) if report.pictures else ()
    return any(path not in report.typed for path in paths)


def _inline(run: Run, setup: Setup) -> str:
    check_command(run)
    line = bare(next(step.line for step in spell([run], setup).steps if isinstance(step, Command)))
    return f"In the image, `{line.removeprefix('RUN ')}`" if line.startswith("RUN ") else f"`{line}`"


def _blocks(steps: Sequence[Step]) -> list[Block]:
    blocks: list[Block] = []
    for place, step in enumerate(steps):
        has_acted = any(not isinstance(earlier, Say) for earlier in steps[:place])
        for block in _worded(step, has_acted):
            last = blocks[-1] if blocks else None
            if isinstance(block, CodeBlock) and isinstance(last, CodeBlock) and last.language == block.language:
                last.lines.extend(block.lines)
            elif isinstance(block, str) and isinstance(last, str) and "\n" not in last + block:
                blocks[-1] = f"{last.removesuffix(':')}{'.' * last.endswith(':')} {block}"
            else:
                blocks.append(block)
    return blocks


def _worded(step: Step, has_acted: bool) -> Iterator[Block]:
    match step:
        case Say():
            yield escape.prose(step.text)
        case Command():
            yield CodeBlock(step.language, [bare(step.line)])
        case Edit():
            yield f"In {escape.code(step.file)}:"
            lines = [*(f"-{line}" for line in step.removed), *(f"+{line}" for line in step.added)]
            yield CodeBlock("diff", list(map(escape.one_line, lines)))
        case Setting():
            yield "In `pyproject.toml`:"
            yield CodeBlock("toml", list(step.lines))
        case Again():
            extra = f", adding `{bare(step.arguments)}`" if step.arguments else ""
            yield f"{'Then run' if has_acted else 'Run'} your install command again{extra}."
