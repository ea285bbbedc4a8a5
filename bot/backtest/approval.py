"""Which replies a maintainer can approve on the page, and the entry that `triage --issue` takes for each."""

from collections.abc import Collection

from bot.backtest.outcomes import Replay
from bot.marker import parse_marker


def obstacle(reply: Replay, also_answer: Collection[str]) -> str | None:
    """Why `triage` would post nothing on this open issue today."""
    ending = reply.ending
    if reply.locked:
        return "The issue is locked."
    if ending and ending.bot_spoke:
        return "The bot has commented here."
    if ending and ending.answered and "answered" not in also_answer:
        return "A maintainer has answered, so the bot stays out. The setting also-answer lifts this."
    return None


def entry(reply: Replay) -> str:
    marker = parse_marker(reply.result.comment if reply.result else None)
    return f"{reply.issue.number}:{'+'.join(marker.subjects if marker else ())}"
