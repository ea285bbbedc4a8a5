"""Choose the request of signatures/facts/requests.yaml that fits a report with no visible cause."""

from collections.abc import Mapping
from typing import Any

from bot.diagnoses.scope import Lookup
from bot.matches.context import Context
from bot.signatures.expressions import holds
from bot.tables import table

_SHORT_PROSE = 600


def choose_request(context: Context) -> Mapping[str, Any] | None:
    if not context.report.lines or context.is_request:
        return None
    names = {
        "marker": Lookup(lambda name: bool(context.marked(name))),
        "title": Lookup(context.titled),
        "prose": Lookup(lambda _: context.prose_length),
        "builds": Lookup(lambda name: any(getattr(build, name) for build in context.builds)),
    }
    requests = table("requests")
    fitting = next((request for request in requests["requests"] if holds(request["when"], names)), None)
    return None if fitting is None or holds(requests["never"], names) else fitting


def may_be_about_installing(context: Context) -> bool:
    """Whether a report's pictures are worth reading. A bare "Error" may be about anything, so it counts."""
    if context.is_request:
        return False
    by_title = ("install_topic", "install_failure_title", "build_failure_title")
    if any(map(context.titled, by_title)) or any(map(context.marked, ("install_complaint", "install_failed"))):
        return True
    is_vague = context.titled("failure_topic") and not context.titled("other_topic")
    return is_vague and not context.marked("failure") and context.prose_length < _SHORT_PROSE
