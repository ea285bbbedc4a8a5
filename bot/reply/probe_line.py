"""The line that a reporter pastes to run the probe."""

from collections.abc import Sequence

from bot.diagnoses.scope import ReportScope
from bot.fixes.actions import Run, Say
from bot.fixes.model import BreaksRuleError, Step
from bot.fixes.spelling import spell
from bot.found import bare
from bot.releases import trusted

_MOST_MODULES = 3


def probe_steps(opening: str, address: str | None, scope: ReportScope) -> Sequence[Step]:
    """Nothing where the probe cannot be fetched, or has been run already."""
    if not address or scope.setup.complete or scope.setup.terminal.kind == "dockerfile":
        return ()
    line = f"python -c \"import urllib.request as u; exec(u.urlopen('{address}').read())\""
    closing = Say("It only reads your environment, and leaves out your name and your machine's.")
    try:
        return spell([Say(opening), Run.anywhere(" ".join([line, *modules_to_try(scope)])), closing], scope.setup).steps
    except BreaksRuleError:
        return ()


def modules_to_try(scope: ReportScope) -> list[str]:
    """Spelled from our own tables: a report chooses no word of the command."""
    if scope.installing:
        return []
    named = (*(scope.traceback.chain[:1] if scope.traceback else ()), scope.culprit or "")
    known = (trusted.module_of(name) for each in named for name in trusted.distributions_of(bare(each))[:1])
    return list(dict.fromkeys(filter(None, (scope.package.module if scope.package else None, *known))))[:_MOST_MODULES]
