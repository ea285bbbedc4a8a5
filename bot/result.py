"""What a classification returns. These types are public and mirror `classify --format json`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Action = Literal["diagnose", "ask", "silent"]
Confidence = Literal["low", "medium", "high"]


@dataclass(frozen=True)
class Evidence:
    source: str
    line: int
    text: str


@dataclass(frozen=True)
class FixSummary:
    commands: tuple[str, ...]
    assumes: tuple[str, ...]
    resolved: bool
    """A resolver confirmed its installs against the package index."""
    needs: str | None = None
    """The fact that the fix hangs on, where the report lacks it."""


@dataclass(frozen=True)
class Diagnosis:
    cause: str
    family: str
    confidence: Confidence
    environment: Mapping[str, object]
    evidence: tuple[Evidence, ...]
    consequences: tuple[str, ...]
    fix: FixSummary | None = None


@dataclass(frozen=True)
class Result:
    action: Action
    diagnoses: tuple[Diagnosis, ...]
    labels: tuple[str, ...]
    comment: str | None
