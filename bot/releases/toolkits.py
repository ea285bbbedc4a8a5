"""What a package's own releases were built with, where torch does not decide that."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.releases.compat.versions import in_span, numbers


@dataclass(frozen=True)
class BuiltWith:
    """One entry of a profile's `built_with`."""

    versions: str
    cuda: str | None = None
    cudnn: str | None = None
    requirement: str | None = None
    """What asks for these releases."""

    @classmethod
    def listed(cls, profile: Mapping[str, Any]) -> tuple["BuiltWith", ...]:
        return tuple(cls(**entry) for entry in profile.get("built_with", ()))

    def covers(self, version: object) -> bool:
        return len(numbers(version)) > 1 and in_span(self.versions, numbers(version))

    def runs_with(self, cuda: object, cudnn: object) -> bool:
        """Both libraries stay compatible within a major version. One that is not known rules nothing out."""
        pairs = ((numbers(cuda), numbers(self.cuda)), (numbers(cudnn), numbers(self.cudnn)))
        return all(have[0] == built[0] for have, built in pairs if have and built)
