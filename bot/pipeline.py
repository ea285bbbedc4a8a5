"""The way of the data: documents → report → matches → diagnoses → fixes → reply. The index is passed in."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from bot.diagnoses.ask import choose_request
from bot.diagnoses.judge import Candidate, Judge
from bot.diagnoses.knowledge import Database
from bot.diagnoses.rank import rank
from bot.diagnoses.scope import MatchScope, ReportScope
from bot.document import TITLE, Document
from bot.matches.context import Context
from bot.matches.prefilter import Prefilter
from bot.matches.read import read_report
from bot.matches.scan import Match, Scanner
from bot.reply import evidence
from bot.reply.analysis import Analysis
from bot.report.model import Report
from bot.result import Result
from bot.settings import Settings
from bot.setup.pasted import PastedBlock
from bot.setup.statements import Statements
from bot.signatures.database import markers, readers, shared_clues
from bot.signatures.model import CONFIDENCES

if TYPE_CHECKING:
    from bot.diagnoses.examination import Reading
    from bot.releases.catalogue import OpenIndex, Releases
    from bot.reply.comment import Unread
    from bot.setup.observation import Observation
    from bot.setup.observed import Observed
    from bot.yamlfile import YamlFile

_MOST_PROOFS = 4
_MOST_RETOLD = 3


class Classifier:
    def __init__(
        self, settings: Settings | None = None, index: "OpenIndex | None" = None, probe: str | None = None
    ) -> None:
        """Without `index`, fixes come from the shipped tables alone. `probe` is where reporters can fetch that."""
        self._probe = probe
        self.index = index
        self.settings = settings = settings or Settings()
        own_profile = None if isinstance(settings.package, str) else settings.package
        self.database = Database(
            settings.root / settings.signatures if settings.signatures else None, own_profile, _validate
        )
        signatures = self.database.signatures.values()
        families = {signature.family for signature in signatures}
        settings.check_names(self.database.signatures, families, [p["name"] for p in self.database.profiles])
        self._project = self.database.packages.by_name(own_profile["name"] if own_profile else settings.package)
        self._patterns = [pattern for signature in signatures for pattern in signature.patterns]
        # A success cancels a match, so a large log must not lose it either.
        probes = [*(pattern.probe for pattern in self._patterns), *markers()["success"]]
        details = [clue.probe for signature in signatures for clue in signature.clues.values()]
        details += [clue.probe for clue in shared_clues().values()]
        details += [
            *(reader.probe for reader in readers()),
            *(probe for marker in markers().values() for probe in marker),
        ]
        self._prefilter = Prefilter([*details, *probes])
        self._details = {probe.source for probe in details} - {probe.source for probe in probes}

    def offline(self) -> "Classifier":
        """For reports whose fix nobody will read."""
        twin = copy(self)
        twin.index = None
        return twin

    def classify(self, documents: Iterable[Document], unread: "Unread" = ()) -> Result:
        return self.analyse(documents, unread).result

    def classify_issue(self, title: str | None, body: str | None) -> Result:
        return self.classify(issue_documents(title, body))

    def analyse(
        self,
        documents: Iterable[Document],
        unread: "Unread" = (),
        examine: Callable[[Context], "Observation"] | None = None,
    ) -> Analysis:
        """`examine` runs the probe on the user's own machine. Without it, a block that the report holds counts."""
        pasted = PastedBlock()
        context = self._read(pasted.removed_from(map(self._mended, documents)))
        scanner, observation = context.scanner, examine(context) if examine else pasted.observation
        statements = Statements(context, _observed(observation))
        judge, candidates, ranked = self._judged(statements)
        slow = [p for p in self._patterns if p.probe.source in scanner.timed_out] if scanner.timed_out else []
        guesses = tuple(evidence.diagnosis(c, context.report) for c in ranked if not c.dropped and not self._is_sure(c))
        quiet = Analysis(
            Result("silent", guesses, (), None),
            context,
            candidates,
            timed_out=[f"{pattern.cause}, pattern {pattern.name}" for pattern in slow],
            observation=observation,
            disabled=self.settings.disable,
        )
        spoken = self._spoken(ranked)
        releases = cache(self._releases)
        if proven := self._proven(judge.awaiting_proof(spoken), releases):
            spoken = [proven]
        if statements.observed:
            spoken = self._with_findings(spoken, context, statements.observed)
        elif not ranked and not spoken and context.marked("absence") and not context.is_request:
            spoken = self._retold(context)
        if spoken:
            return self._diagnosing(quiet, spoken, statements, releases(), unread)
        if releases.cache_info().currsize:
            quiet = quiet._replace(index_failed=releases().index_failed)
        if self.settings.ask and all(candidate.pattern.confidence == "low" for candidate in ranked):
            return self._asking(quiet, statements, unread)
        return quiet

    def _mended(self, document: Document) -> Document:
        if document.doubtful is None:
            return document
        from bot.matches.look_alikes import mended_names, mended_words
        from bot.releases.trusted import is_well_known
        from bot.symbols.look_alikes import mended_symbols

        text = mended_words(mended_symbols("".join(document.text)), self._prefilter.probes)
        return Document(document.name, mended_names(text, is_well_known), document.doubtful)

    def _read(self, documents: Iterable[Document]) -> Context:
        return self._context(read_report(documents, self._prefilter, self._details))

    def _context(self, report: Report) -> Context:
        errors = {pattern.probe.source for pattern in self._patterns} if report.pictures else ()
        return Context(Scanner(report, self._prefilter.hits(report.text), errors=errors))

    def _scopes(self, statements: Statements) -> Callable[[Match], MatchScope]:
        return lambda match: MatchScope(statements, self.database.packages, self._project, match)

    def _judged(self, statements: Statements) -> tuple[Judge, list[Candidate], list[Candidate]]:
        """With every candidate, and the independent ones in order."""
        judge = Judge(statements.context, self._scopes(statements))
        candidates = judge.candidates(self.database.signatures.values())
        ranked = rank(candidates, statements)
        for candidate in ranked:
            # Dropped after ranking, so that the consequences of a cause that is switched off stay quiet too.
            if candidate.cause in self.settings.disable:
                candidate.dropped = "the settings switch this cause off"
        return judge, candidates, ranked

    def _releases(self) -> "Releases":
        from bot.releases.catalogue import Releases

        return Releases(self.database.packages, self._project, self.index)

    def _proven(self, waiting: Iterable[Candidate], releases: Callable[[], "Releases"]) -> Candidate | None:
        wanted = (each for each in waiting if self._is_sure(each) and each.cause not in self.settings.disable)
        for candidate in islice(wanted, _MOST_PROOFS):
            if self.index:
                from bot.fixes.remedies import is_proven

                if is_proven(candidate, releases()):
                    candidate.dropped = None
                    return candidate
        return None

    def _retold(self, context: Context) -> list[Candidate]:
        from bot.diagnoses.retelling import retellings

        for retelling in islice(retellings(context), _MOST_RETOLD):
            ranked = self._judged(Statements(self._context(retelling.report), None))[2]
            for candidate in self._spoken(ranked):
                if candidate.match.line == retelling.line:
                    candidate.retold_in, candidate.folded = retelling.sentence, []
                    return [candidate]
        return []

    def _spoken(self, ranked: Sequence[Candidate]) -> list[Candidate]:
        return [candidate for candidate in ranked if not candidate.dropped and self._is_sure(candidate)]

    def _with_findings(self, spoken: Sequence[Candidate], log: Context, observed: "Observed") -> list[Candidate]:
        from bot.diagnoses.examination import Examination, Reading

        def read(document: Document) -> "Reading":
            statements = Statements(self._read([document]), observed)
            statements.context.faults = log.faults
            return Reading(self._spoken(self._judged(statements)[2]), self._scopes(statements))

        causes = Examination(observed, self.database.signatures, read).causes(spoken, log)
        return [each for each in causes if each.cause not in self.settings.disable]

    def _is_sure(self, candidate: Candidate) -> bool:
        return CONFIDENCES.index(candidate.pattern.confidence) >= CONFIDENCES.index(self.settings.min_confidence)

    def _diagnosing(
        self,
        quiet: Analysis,
        spoken: Sequence[Candidate],
        statements: Statements,
        releases: "Releases",
        unread: "Unread",
    ) -> Analysis:
        # Most reports get no reply, and need none of these.
        from bot.fixes import remedies
        from bot.reply import comment, compose

        def may_share(one: Candidate, other: Candidate) -> bool:
            worded = (self.settings.wording.get(each.cause) for each in (one, other))
            attempts = (quiet.context.attempt(each.match.line) for each in (one, other))
            # The probe saw one environment, so all that is wrong with it gets one fix.
            together = bool(statements.observed) or statements.belong_together(*attempts)
            return together and not any(wording and wording.fix for wording in worded)

        treated = remedies.treatments(spoken, releases, may_share)
        if quiet.report.pictures:
            from bot.fixes.misreadings import withheld_if_unsure

            treated = [withheld_if_unsure(each, statements, releases) for each in treated]
        sections = [section for each in treated for section in compose.sections(each, self.settings, self._probe)]
        diagnoses = tuple(section.diagnosis for section in sections)
        labels = (self.settings.labels.failure, self.settings.labels.family(diagnoses[0].family))
        text = comment.diagnosis_comment(sections, self.settings, unread)
        return quiet._replace(
            result=Result("diagnose", diagnoses, labels, text),
            sections=sections,
            index_failed=releases.index_failed,
            leading=spoken[0],
        )

    def _asking(self, quiet: Analysis, statements: Statements, unread: "Unread") -> Analysis:
        rule = choose_request(quiet.context)
        if rule is None:
            return quiet
        from bot.fixes import remedies
        from bot.releases.catalogue import Releases
        from bot.reply import comment, compose
        from bot.signatures import parse

        line = next(iter(quiet.context.marked("install_failed")), 0)
        scope = ReportScope(statements, self.database.packages, self._project, Match(line, line, 0, 0, {}))
        asked = [parse.remedy(each) for each in rule["remedies"]]
        choice = remedies.choose(asked, scope, Releases(self.database.packages, self._project, None))
        blocks = compose.request(rule, choice, scope, self._probe)
        labels = (self.settings.labels.failure, self.settings.labels.needs_info)
        text = comment.request_comment(blocks, self.settings, unread)
        return quiet._replace(result=Result("ask", quiet.result.diagnoses, labels, text), request=blocks)


def _observed(observation: "Observation | None") -> "Observed | None":
    if observation is None:
        return None
    from bot.setup.observed import Observed

    return Observed(observation)


def _validate(file: "YamlFile", cause: str, family: str) -> None:
    from bot.lint import validate_signature  # only a repository's own signatures need it

    validate_signature(file, cause, family)


def issue_documents(title: str | None, body: str | None) -> list[Document]:
    return [Document(TITLE, title or ""), Document("body", body or "")]


@cache
def default_classifier() -> Classifier:
    return Classifier()
