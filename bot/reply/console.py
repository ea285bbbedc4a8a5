"""Lay a reply out for a terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence

from termcolor import colored

from bot.fixes.model import NeedsFact
from bot.reply.advice import AGAIN, Block, CodeBlock
from bot.reply.analysis import Analysis
from bot.reply.comment import environment_line
from bot.reply.compose import Section
from bot.tables import table
from bot.terminal import inert

_WIDEST = 100
_FOR_A_THREAD = re.compile(r"(?:^|(?<=\. ))(?:Maintainers|Paste|Please (?:paste|attach)|The bot) .*?(?:\.(?: |$)|:$)")
_ADD_PYTHON = "Add `--python PATH` to have that Python examined, or run `install-triage doctor`."
_NO_ERROR = "The line that says why it failed is not in this text."
_RUN_IT: list[Block] = [
    "This runs the command again and reads all of its output; `install-triage doctor` examines the environment alone:",
    CodeBlock("sh", ["install-triage run -- COMMAND"]),
]
_LINK = re.compile(r"\[([^\]]+)\]\((http[^)]+)\)")


def console_text(name: str, analysis: Analysis) -> str:
    name = inert(name).replace("\n", " ")
    if analysis.sections:
        return "\n\n".join("\n".join(_treatment(name, group, analysis)) for group in _groups(analysis.sections))
    if analysis.request:
        heading = colored(f"{name}: no cause is visible", "yellow", attrs=["bold"])
        return "\n".join([heading, *_blocks("", [_NO_ERROR, *_RUN_IT])])
    guesses = [f"{d.cause} ({d.confidence} confidence)" for d in analysis.result.diagnoses]
    return f"{name}: nothing found" + (f" that is sure enough to say; possibly {', '.join(guesses)}" if guesses else "")


def _groups(sections: Sequence[Section]) -> list[list[Section]]:
    groups: list[list[Section]] = []
    for section in sections:
        groups += [] if section.shares_the_fix else [[]]
        groups[-1].append(section)
    return groups


def _treatment(name: str, sections: Sequence[Section], analysis: Analysis) -> Iterator[str]:
    """Every fault, and then the one fix for them all."""
    for place, section in enumerate(sections):
        yield from [""] * bool(place)
        yield from _section(name, section, with_environment=place == 0)
    first = sections[0]
    examined = bool(analysis.observation and not analysis.observation.pasted_in)
    without_a_log = examined and not analysis.report.lines
    asks = isinstance(first.choice.planned, NeedsFact) or first.hidden_in is not None
    yield from _blocks("Fix. ", _in_place_of_a_request(first, examined) if asks else first.fix)
    check = ["Run `install-triage doctor` again."] if without_a_log and first.check == [AGAIN] else first.check
    yield from _blocks("Check. ", () if asks else check)
    yield from (f"\n{title}: {url}" for section in sections for title, url in section.links)


def _in_place_of_a_request(section: Section, examined: bool) -> list[Block]:
    """Nobody reads a reply here, and the facts are on the disk."""
    planned = section.choice.planned
    if not isinstance(planned, NeedsFact):
        doctor = " ".join(["install-triage doctor", *(section.hidden_in or ["MODULE"])])
        return ["This imports it on its own, and shows the error that it hides:", CodeBlock("sh", [doctor])]
    about = table("questions")[planned.fact]["about"]
    if examined:
        return [f"It depends on {about}, which could not be read from this machine."]
    return [f"It depends on {about}, which the log does not show. {_ADD_PYTHON}"]


def _section(name: str, section: Section, with_environment: bool) -> Iterator[str]:
    diagnosis = section.diagnosis
    heading = colored(f"{diagnosis.cause}", "red", attrs=["bold"])
    yield f"{name}: {heading} ({diagnosis.confidence} confidence)"
    yield colored(_wrapped(section.verdict), attrs=["bold"])
    yield ""
    for evidence in diagnosis.evidence:
        yield colored(f"  --> {evidence.source}:{evidence.line}", "blue")
        yield colored("   | ", "blue") + evidence.text
    if diagnosis.environment and with_environment:
        yield colored("   = ", "blue") + environment_line(diagnosis.environment)
    yield from _blocks("", [section.explanation])


def _blocks(label: str, blocks: Sequence[Block]) -> Iterator[str]:
    for place, block in enumerate(filter(None, blocks)):
        yield ""
        if isinstance(block, CodeBlock):
            yield from (colored("    " + inert(line), "green") for line in block.lines)
        else:
            text = _wrapped(label * (place == 0) + block)
            yield text.replace(label, colored(label, attrs=["bold"]), 1) if label and place == 0 else text


def _wrapped(markdown: str) -> str:
    text = _LINK.sub(r"\1 (\2)", markdown.removeprefix("**").removesuffix("**"))
    text = _FOR_A_THREAD.sub("", text.replace("needs a maintainer", "needs a change in the package"))
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    # Code stays on one line, so that it can be copied.
    unbroken = re.sub(r"`[^`]+`", lambda code: code[0].replace(" ", "\xa0"), text)
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return inert("\n".join(map(wrapper.fill, unbroken.split("\n"))).replace("\xa0", " "))
