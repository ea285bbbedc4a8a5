"""All the knowledge that one run uses: the built-in signatures and profiles, and a repository's own."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.errors import UserError
from bot.paths import SIGNATURES
from bot.releases.profiles import Package, Packages
from bot.signatures.database import Validate, load_profile, load_signature, profile_files, signature_files
from bot.signatures.model import Signature


class Database:
    def __init__(
        self, own: Path | None = None, profile: Mapping[str, Any] | None = None, validate: Validate | None = None
    ) -> None:
        """`own` is laid out like signatures/; a file of a built-in cause's or profile's name replaces that one."""
        if own and not own.is_dir():
            raise UserError(f"{own} is not a folder of signatures", "give the folder that holds the YAML files")
        self._folders = [SIGNATURES] if own is None or own.resolve() == SIGNATURES else [SIGNATURES, own]
        loaded = (
            load_signature(path, folder, validate) for folder in self._folders for path in signature_files(folder)
        )
        self.signatures: Mapping[str, Signature] = {signature.cause: signature for signature in loaded}
        self.profiles: list[Mapping[str, Any]] = [
            load_profile(path, folder) for folder in self._folders for path in profile_files(folder)
        ]
        if profile:
            self.profiles.append(profile)

    @cached_property
    def packages(self) -> Packages:
        return Packages(Package.from_mapping(profile) for profile in self.profiles)
