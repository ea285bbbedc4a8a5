"""What the planner gives: a fix, a question, or the reasons why there is neither."""

from dataclasses import dataclass
from typing import Literal

from bot.fixes.actions import Action, Say
from bot.setup.model import Setup

Fact = Literal["torch", "python", "gpu", "driver", "cuda", "backend", "platform", "versions"]
# How a goal says that only the package index can answer it.
NO_INDEX = "the index was not asked"
RULES = {
    1: "it reaches the interpreter that failed",
    2: "what manages that environment neither refuses nor undoes it",
    3: "it changes something",
    4: "every build in it fits the Python, platform, driver and GPU",
    5: "it keeps what installed packages require",
    6: "it destroys nothing but build output, caches and the packages that it names",
    7: "no stranger chooses a name, an index or a URL in it",
}


class BreaksRuleError(Exception):
    def __init__(self, rule: int, why: str) -> None:
        super().__init__(f"{why} (rule {rule}: {RULES[rule]})")
        self.rule = rule


@dataclass(frozen=True)
class Command:
    line: str
    language: str


@dataclass(frozen=True)
class Edit:
    """A change to a requirements file."""

    file: str
    removed: tuple[str, ...]
    added: tuple[str, ...]


@dataclass(frozen=True)
class Setting:
    """Lines for the project's pyproject.toml."""

    lines: tuple[str, ...]


@dataclass(frozen=True)
class Again:
    """The reporter's own install command, with these arguments added."""

    arguments: str = ""


Step = Say | Command | Edit | Setting | Again


@dataclass(frozen=True)
class Proposal:
    """One way to reach a goal. `lead` is a sentence without its last mark."""

    strategy: str
    lead: str
    actions: tuple[Action, ...] = ()
    notes: tuple[str, ...] = ()
    assumes: tuple[str, ...] = ()
    """Each completes "This assumes …"."""
    check: str | None = None
    """A Python statement that fails until the goal is reached."""
    clears_the_way: bool = False
    """It only removes what stopped an install, which then has to be repeated."""
    proven: bool = False
    """Published files show that this is the fault, and not a slip in the reporter's code."""


@dataclass(frozen=True)
class NeedsFact:
    fact: Fact
    passed_over: tuple[str, ...] = ()


@dataclass(frozen=True)
class Impossible:
    why: str
    advice: str = ""
    """What to tell the reporter if no later strategy works either."""
    passed_over: tuple[str, ...] = ()


@dataclass(frozen=True)
class Fix:
    steps: tuple[Step, ...]
    actions: tuple[Action, ...]
    after: Setup
    """The set-up once it is done, in which the check runs."""
    strategies: tuple[str, ...]
    notes: tuple[str, ...] = ()
    assumes: tuple[str, ...] = ()
    check: str | None = None
    resolved: str | None = None
    """What a resolver confirmed, as a sentence."""
    passed_over: tuple[str, ...] = ()
    proven: bool = False

    @property
    def commands(self) -> tuple[str, ...]:
        return tuple(step.line for step in self.steps if isinstance(step, Command))


Planned = Fix | NeedsFact | Impossible
