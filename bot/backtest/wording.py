"""The sentences that the summary and the page share. They are plain text."""

from bot.backtest.findings import Findings
from bot.backtest.gaps import Gap
from bot.backtest.outcomes import Verdict
from bot.backtest.spikes import Spike

VERDICTS: dict[Verdict, str] = {
    "diagnose": "diagnosed",
    "ask": "asked for the log",
    "link": "only linked",
    "silent": "left alone",
    "skip": "stayed out",
}
MEANINGS: dict[Verdict, str] = {
    "diagnose": "A cause and its fix",
    "ask": "Too little to go on",
    "link": "Unexplained, but seen before",
    "silent": "Nothing to say",
    "skip": "Not its thread to answer",
}
STATES = {"open": "Open", "completed": "Closed as completed", "closed": "Closed", None: "State unknown"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def share(count: int, total: int) -> str:
    return f"{count / total:.1%}" if total else "0.0%"


def headline(findings: Findings) -> str:
    return f"The bot would have replied to {len(findings.replies):,} of {counted(findings.total, 'issue')}."


def scope(findings: Findings) -> str:
    parts = [f"opened {min(findings.days)} to {max(findings.days)}"] if findings.days else []
    parts.append(f"settings from {findings.settings}" if findings.settings else "default settings")
    if findings.downloaded:
        parts.append(f"downloaded {findings.downloaded[:16].replace('T', ' ')} UTC")
    text = "; ".join(parts)
    return f"{text[0].upper()}{text[1:]}."


def rise(spike: Spike) -> str:
    when = f"on {spike.first}" if spike.first == spike.last else f"from {spike.first} to {spike.last}"
    before = f"{spike.before or 'none'} in the {spike.days_before} days before"
    return f"{counted(len(spike.issues), 'report')} {when}, against {before}"


def shared_versions(spike: Spike) -> list[str]:
    return [f"{shared.package} {shared.version} ({shared.issues} of {len(spike.issues)})" for shared in spike.versions]


def gap_remarks(gap: Gap) -> str:
    remarks = [f"in {gap.package}"] if gap.package and gap.examples else []
    return "; ".join(remarks + ["asked for the log"] * bool(gap.asked))


def notes(findings: Findings) -> list[str]:
    """What a reader must know before trusting the figures."""
    reasons = "; ".join(f"{count:,} because {reason}" for reason, count in findings.skipped.most_common())
    sentences = [
        (findings.malformed, "Malformed entries, not counted: {}."),
        (findings.undated_left_out, "Left out by the date filter for having no date: {}."),
        (findings.stateless_left_out, "Left out by --state for having no `state` field: {}."),
        (findings.repeated, "Replies that link an earlier issue of this backtest: {}. The live bot searches them all."),
        (findings.projects_fault, "Replies that say the fault is probably the project's: {}."),
        (findings.role_unknown, "Issues counted as users' because the source does not say who is a maintainer: {}."),
        (findings.linking_logs, "Issues that link a log or a gist, which only the live bot reads: {}."),
        (
            findings.foreign_markers,
            "Comments with the bot's marker by other accounts, not counted (see --account): {}.",
        ),
    ]
    said = [sentence.format(f"{count:,}") for count, sentence in sentences if count]
    if reasons:
        said.insert(0, f"Stayed out of {reasons}. It had a reply for {findings.held_back:,} of these.")
    if crashed := findings.first_crash:
        said.append(f"A bug stopped the analysis of {crashed.issue.name} ({crashed.crash}). Please report it.")
    return [*findings.source_notes, *said]
