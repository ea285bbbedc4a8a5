"""A failed build of the workflow itself, told in annotations, the job summary and the step's outputs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.github.outputs import RunRecord, publish_outputs, summarise
from bot.reply.advice import Block, CodeBlock
from bot.reply.analysis import Analysis
from bot.reply.comment import Unread, diagnosis_comment
from bot.reply.compose import Section
from bot.reply.explanation import explanation_text
from bot.settings import Settings
from bot.terminal import inert


class BuildLogs:
    """The logs of one step. It writes nothing but the step's own files and standard output."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._records: list[RunRecord] = []

    def tell(self, name: str, analysis: Analysis, unread: Unread, explain: bool) -> None:
        for section in analysis.sections:
            _annotate(section.diagnosis.cause, "\n\n".join(_paragraphs(section)))
        if analysis.sections:
            markdown = diagnosis_comment(analysis.sections, self._settings, unread, in_thread=False)
            account = f"{name}: {', '.join(found.cause for found in analysis.result.diagnoses)}"
        else:
            markdown, account = None, f"{name}: no known cause."
            # There is no reporter to ask for more.
            account += " The cause is printed earlier than this log shows; keep all of the output." * bool(
                analysis.request
            )
            print(inert(account))
        if explain:
            print(inert(explanation_text(analysis)))
        summarise(inert(account), f"\n{markdown}\n" if markdown else "")
        result = analysis.result if markdown else replace(analysis.result, action="silent", labels=())
        self._records.append(RunRecord(None, result=replace(result, comment=markdown)))

    def finish(self) -> None:
        publish_outputs(self._records)


def _paragraphs(section: Section) -> Iterator[str]:
    yield " ".join(filter(None, (section.verdict, section.explanation)))
    if section.shares_the_fix:
        yield "The fix in the annotation before this one covers it too."
    for label, blocks in (("Fix.", section.fix), ("Check.", section.check)):
        if blocks:
            yield f"{label} {_plain(blocks)}"
    yield from (f"{each.source}, line {each.line}: {each.text}" for each in section.diagnosis.evidence[:1])


def _plain(blocks: Sequence[Block]) -> str:
    return "\n".join("\n".join(block.lines) if isinstance(block, CodeBlock) else block for block in blocks)


def _annotate(cause: str, message: str) -> None:
    escaped = inert(message).replace("%", "%25").replace("\n", "%0A")
    print(f"::error title=install-triage ({cause})::{escaped}")
