"""What is said about one diagnosis or one request, before it is laid out."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from bot.diagnoses.judge import Candidate
from bot.diagnoses.scope import ReportScope
from bot.reply import escape
from bot.reply.evidence import diagnosis
from bot.reply.steps import Block, Steps
from bot.report.model import Report
from bot.result import Diagnosis
from bot.settings import Settings, Wording
from bot.signatures.expressions import LacksFactError, holds, render
from bot.signatures.model import Text


class Section(NamedTuple):
    diagnosis: Diagnosis
    verdict: str
    explanation: str
    fix: Sequence[Block]
    check: Sequence[Block]
    links: Sequence[tuple[str, str]]
    notify: Sequence[str]


def section(candidate: Candidate, report: Report, settings: Settings) -> Section:
    signature, scope = candidate.signature, candidate.scope
    own = settings.wording.get(signature.cause, Wording())
    sentences = [say(text, scope) for text in (signature.diagnosis, *signature.notes)]
    fix, check = ([own.fix], []) if own.fix else _remedy(signature.remedies, signature.check, scope)
    links = [
        (link.get("title") or link["url"].split("/")[2], link["url"])
        for link in signature.links
        if holds(link.get("when"), scope)
    ]
    return Section(
        diagnosis=diagnosis(candidate, report),
        verdict=(say(signature.verdict, scope) or signature.title).rstrip(".") + ".",
        explanation=own.diagnosis or " ".join(filter(None, sentences)),
        fix=[*fix, *([own.extra] if own.extra else [])],
        check=check,
        links=links,
        notify=settings.notify if signature.notify else (),
    )


def request(rule: Mapping[str, Any], scope: ReportScope) -> list[Block]:
    from bot.signatures.parse import remedy

    return [f"**{rule['verdict']}**", *_remedy(list(map(remedy, rule["remedies"])), False, scope)[0]]


def say(text: Text, scope: ReportScope) -> str:
    """The first alternative whose condition holds and whose facts are known, or nothing."""
    for option in [text] if isinstance(text, str | Mapping) else text:
        if isinstance(option, str) or holds(option.get("when"), scope):
            with suppress(LacksFactError):
                return escape.prose(render(option if isinstance(option, str) else option["say"], scope))
    return ""


def _remedy(remedies: Sequence[Mapping[str, Any]], check: Any, scope: ReportScope) -> tuple[list[Block], list[Block]]:
    for remedy in remedies:
        if not holds(remedy.get("when"), scope) or not (opening := say(remedy["say"], scope)):
            continue
        steps = Steps(scope)
        with suppress(LacksFactError):
            blocks = steps.word(remedy.get("steps", ()))
            if steps.assumed:
                opening = f"{opening.rstrip(':.')}. On {steps.assumed}:"
            closing = say(remedy.get("then", ()), scope)
            return [opening, *blocks, *filter(None, [closing])], _check(remedy.get("check", check), steps, scope)
    return [], []


def _check(check: Any, steps: Steps, scope: ReportScope) -> list[Block]:
    """The signature's own check, or the package's, or simply trying again."""
    if check is False:
        return []
    for option in check if isinstance(check, list) else [check] if check else []:
        option = {"run": option} if isinstance(option, str) else option
        if holds(option.get("when"), scope):
            with suppress(LacksFactError):
                commands = [_inline(steps, option["run"])] if "run" in option else []
                return [" ".join(filter(None, [*commands, say(option.get("say", ()), scope)]))]
    if package := scope.package:
        statement = package.check or f"import {package.module}"
        return [_inline(steps, f'python -c "{statement}"')]
    return ["Run the command that failed again."]


def _inline(steps: Steps, command: Any) -> str:
    line = steps.commands(command)[0]
    return f"In the image, `{line.removeprefix('RUN ')}`" if line.startswith("RUN ") else f"`{line}`"
