"""The findings as one HTML file that loads nothing."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import IO

import nh3
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.backtest import approval, wording
from bot.backtest.findings import REQUEST, Findings
from bot.backtest.spikes import Spike
from bot.backtest.starter import starting_signature
from bot.reply.comment import environment_line
from bot.reply.repeats import SEEN_BEFORE
from bot.terminal import inert

_TEMPLATES = Path(__file__).with_name("templates")
_TAGS = (
    "a b blockquote br code del details em h1 h2 h3 h4 h5 h6 hr i kbd li ol p pre s strong sub summary sup "
    "table tbody td th thead tr ul"
)
# Not cmarkgfm, GitHub's own renderer, which has no wheels for Intel Macs. A test holds the two to the same output.
_MARKDOWN = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
_WEEKS_BEFORE = 16


def write_page(findings: Findings, file: IO[str]) -> None:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": "{:,}".format, "rendered": rendered, "environment": environment_line}
    style, script = ((_TEMPLATES / name).read_text("utf-8") for name in ("page.css", "page.js"))
    policy = (
        f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    page = environment.get_template("page.html.j2").generate(
        findings=findings,
        wording=wording,
        replies=findings.replies,
        spikes=[(spike, _weeks(spike, findings)) for spike in findings.spikes()],
        request=REQUEST,
        seen_before=SEEN_BEFORE,
        approval=approval,
        starting_signature=starting_signature,
        policy=Markup(policy),
        style=Markup(style),
        script=Markup(script),
    )
    file.writelines(map(inert, page))


def rendered(comment: str) -> Markup:
    """As in a GitHub comment: line breaks are kept, and only harmless HTML passes."""
    html = _MARKDOWN.render(inert(comment))
    return Markup(
        nh3.clean(
            html,
            tags=set(_TAGS.split()),
            attributes={"*": set(), "a": {"href"}, "ol": {"start"}},
            url_schemes={"http", "https"},
        )
    )


def _weeks(spike: Spike, findings: Findings) -> Sequence[tuple[int, bool]]:
    """The cause's reports a week, up to the spike's end, and whether each week is part of the spike."""
    days = (sighting.day for sighting in findings.sightings[spike.cause])
    counts = Counter((day - spike.first).days // 7 for day in days if day <= spike.last)
    first, last = -min(spike.days_before // 7, _WEEKS_BEFORE), (spike.last - spike.first).days // 7
    return [(counts[week], week >= 0) for week in range(first, last + 1)]


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
