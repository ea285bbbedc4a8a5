"""A result with the work behind it."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, NamedTuple

from bot.diagnoses.ask import may_be_about_installing
from bot.diagnoses.judge import Candidate
from bot.matches.context import Context
from bot.report.model import Report
from bot.result import Result

if TYPE_CHECKING:
    from bot.diagnoses.fingerprints import Failure
    from bot.reply.advice import Block
    from bot.reply.compose import Section
    from bot.setup.observation import Observation


class Analysis(NamedTuple):
    result: Result
    context: Context
    candidates: Sequence[Candidate]
    sections: Sequence["Section"] = ()
    request: Sequence["Block"] = ()
    timed_out: Sequence[str] = ()
    # The package index was needed and did not answer, so the fix may be a poorer one.
    index_failed: bool = False
    observation: "Observation | None" = None
    leading: Candidate | None = None  # that of the first diagnosis
    disabled: Collection[str] = ()  # the causes that the settings switch off

    @property
    def report(self) -> Report:
        return self.context.report

    @property
    def failure(self) -> "Failure | None":
        from bot.diagnoses.fingerprints import failure_of

        switched_off = any(candidate.cause in self.disabled for candidate in self.candidates)
        return failure_of(self.result, self.leading, self.context, switched_off)

    @property
    def may_be_about_installing(self) -> bool:
        return may_be_about_installing(self.context)

    @property
    def faults(self) -> list[str]:
        """Mistakes in signatures that this report brought out."""
        return list(self.context.faults)
