"""What a goal is, and how a signature's YAML fills in its fields."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.fixes.wording import led
from bot.releases.catalogue import Releases
from bot.setup.model import Setup

Offers = Iterator[Proposal | NeedsFact | Impossible]
CULPRIT = "package.name if package and not (culprit and packages.by_name(culprit)) else culprit"


@dataclass(frozen=True)
class Goal(ABC):
    key: ClassVar[str]
    """Its name under `goal` in a signature."""
    stage: ClassVar[int] = 2
    """Goals are planned in this order: the Python (0), torch (1), then the rest."""
    adds_up: ClassVar[bool] = False
    """Another match of the same cause is another part to supply, not the same failure again."""

    def knowing(self, setup: Setup) -> Setup:
        """With the facts that the error itself states."""
        return setup

    @abstractmethod
    def offers(self, setup: Setup, releases: Releases) -> Offers:
        """Strategies, least disruptive first. Impossible says why one is left out; NeedsFact ends the search."""


def reasoned(offers: Offers, why: str, proven: bool = True) -> Offers:
    """Each proposal led by what the index showed."""
    return (replace(led(each, why), proven=proven) if isinstance(each, Proposal) else each for each in offers)


def noted(offers: Offers, *notes: str) -> Offers:
    return (replace(each, notes=(*each.notes, *notes)) if isinstance(each, Proposal) else each for each in offers)


def expression(default: str | None = None, *, required: bool = False) -> Any:
    """A field that a signature gives as an expression, or else `default` does."""
    return field(default=None, metadata={"kind": "expression", "default": default, "required": required})


def words() -> Any:
    """A field that a signature gives as templates, split at white space."""
    return field(default=(), metadata={"kind": "words"})


def variables() -> Any:
    """A field that a signature gives as templates by name."""
    return field(default=(), metadata={"kind": "variables"})
