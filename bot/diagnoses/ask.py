"""Choose the request of signatures/facts/requests.yaml that fits a report with no visible cause."""

from collections.abc import Mapping
from typing import Any

from bot.diagnoses.scope import Lookup
from bot.matches.context import Context
from bot.signatures.expressions import holds
from bot.tables import table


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
