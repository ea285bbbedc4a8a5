"""Lay a reply out for a terminal."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence

from termcolor import colored

from bot.reply.advice import Block, CodeBlock
from bot.reply.analysis import Analysis
from bot.reply.comment import environment_line
from bot.reply.compose import Section
from bot.terminal import inert

_WIDEST = 100
_LINK = re.compile(r"\[([^\]]+)\]\((http[^)]+)\)")


def console_text(name: str, analysis: Analysis) -> str:
    name = inert(name).replace("\n", " ")
    if analysis.sections:
        return "\n\n".join("\n".join(_section(name, section)) for section in analysis.sections)
    if analysis.request:
        heading = colored(f"{name}: no cause is visible", "yellow", attrs=["bold"])
        return "\n".join([heading, *_blocks("", analysis.request)])
    guesses = [f"{d.cause} ({d.confidence} confidence)" for d in analysis.result.diagnoses]
    return f"{name}: nothing found" + (f" that is sure enough to say; possibly {', '.join(guesses)}" if guesses else "")


def _section(name: str, section: Section) -> Iterator[str]:
    diagnosis = section.diagnosis
    heading = colored(f"{diagnosis.cause}", "red", attrs=["bold"])
    yield f"{name}: {heading} ({diagnosis.confidence} confidence)"
    yield colored(_wrapped(section.verdict), attrs=["bold"])
    yield ""
    for evidence in diagnosis.evidence:
        yield colored(f"  --> {evidence.source}:{evidence.line}", "blue")
        yield colored("   | ", "blue") + evidence.text
    if diagnosis.environment:
        yield colored("   = ", "blue") + environment_line(diagnosis.environment)
    yield from _blocks("", [section.explanation])
    yield from _blocks("Fix. ", ["The fix above covers this too."] if section.shares_the_fix else section.fix)
    yield from _blocks("Check. ", section.check)
    yield from (f"\n{title}: {url}" for title, url in section.links)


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
    width = min(shutil.get_terminal_size().columns, _WIDEST)
    # Code stays on one line, so that it can be copied.
    unbroken = re.sub(r"`[^`]+`", lambda code: code[0].replace(" ", "\xa0"), text)
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    return inert("\n".join(map(wrapper.fill, unbroken.split("\n"))).replace("\xa0", " "))
