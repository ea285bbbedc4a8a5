"""The labels that the bot manages, and how they look when it has to create them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.settings import Settings

Role = Literal["failure", "needs-info", "project-fault", "family"]
_OTHER_FAMILY = ("c5def5", "A known cause of install failures")
_FAMILIES = {
    "abi": ("5319e7", "Binaries that were built for different versions of each other"),
    "build": ("d93f0b", "A build from source fails"),
    "cuda": ("76b900", "The GPU driver, toolkit or runtime is missing or does not match"),
    "hardware": ("795548", "The build does not support this CPU or GPU"),
    "loader": ("1d76db", "A shared library or extension cannot be found or loaded"),
    "packaging": ("006b75", "No fitting package, the wrong one, or a fault in the package itself"),
}


@dataclass(frozen=True)
class Label:
    name: str
    color: str
    description: str
    role: Role = "family"


def managed_labels(settings: Settings, more_families: Iterable[str] = ()) -> dict[str, Label]:
    """Every label that the bot may add or remove, by case-folded name."""
    names = settings.labels
    looks = dict.fromkeys((*more_families, *names.families), _OTHER_FAMILY)
    labels = [Label(names.family(family), *look) for family, look in (looks | _FAMILIES).items()]
    labels.append(
        Label(names.needs_info, "fbca04", "The full error or the environment is needed for a diagnosis", "needs-info")
    )
    blame = "Probably a fault of this project's files or release"
    labels.insert(0, Label(names.project_fault, "e99695", blame, "project-fault"))
    # Where a family shares this name, the label says more than that something failed.
    shared = [label.role for label in labels if label.name.casefold() == names.failure.casefold()]
    shared = [role for role in shared if role != "project-fault"]
    role: Role = shared[0] if shared else "failure"
    labels.append(Label(names.failure, "b60205", "The package does not install, build or load", role))
    return {label.name.casefold(): label for label in labels}


def default_role(name: str) -> Role | None:
    label = managed_labels(Settings()).get(name.casefold())
    return label.role if label else None


def role_by_description(description: str) -> Role | None:
    labels = managed_labels(Settings(), ["other"]).values()
    return next((label.role for label in labels if label.description == description), None)
