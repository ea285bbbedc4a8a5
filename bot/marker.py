"""The hidden first line of the bot's comments. It is stored in threads, so every version stays readable."""

import re
from dataclasses import dataclass
from typing import Literal, cast

Kind = Literal["diagnosis", "request", "withdrawn"]
PREFIX = "<!-- install-triage"
_MARKER = re.compile(PREFIX + r" v1 (diagnosis|request|withdrawn)(?: ([a-z0-9,-]+))? -->")


@dataclass(frozen=True)
class Marker:
    kind: Kind
    causes: tuple[str, ...] = ()

    @property
    def subjects(self) -> tuple[str, ...]:
        """What a maintainer approves of a reply."""
        return self.causes or (self.kind,)

    def render(self) -> str:
        causes = " " + ",".join(self.causes) if self.causes else ""
        return f"{PREFIX} v1 {self.kind}{causes} -->"


def parse_marker(body: str | None) -> Marker | None:
    found = _MARKER.match(body or "")
    if not found:
        return None
    return Marker(cast(Kind, found[1]), tuple(found[2].split(",")) if found[2] else ())
