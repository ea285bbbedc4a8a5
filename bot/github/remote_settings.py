"""The repository's settings and own signatures, from its default branch."""

import base64
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from bot.errors import UserError
from bot.github.api import Api, ApiError
from bot.settings import SETTINGS_PATHS, Settings, only_settings_file, parse_settings

_MAX_REQUESTS = 200


def fetch_settings(api: Api, repository: str) -> Settings:
    entries = {path: entry for path in SETTINGS_PATHS if (entry := _contents(api, repository, path)) is not None}
    path = only_settings_file(entries)
    return Settings() if path is None else parse_settings(_data(entries[path], path), path)


def fetch_signatures(api: Api, repository: str, settings: Settings, root: Path) -> Settings:
    """Copy the YAML files of the repository's signature folder under `root`, and point the settings there."""
    if settings.signatures is None:
        return settings
    folder = PurePosixPath(settings.signatures).as_posix()
    pending = [folder]
    for count, path in enumerate(pending):
        target = (root / path).resolve()
        if count == _MAX_REQUESTS or not target.is_relative_to(root.resolve()):
            raise UserError(
                f"{settings.file}: signatures: `{folder}` leaves the repository or has over {_MAX_REQUESTS} entries",
                "name a folder of this repository that holds only signatures",
            )
        entry = _contents(api, repository, path)
        if isinstance(entry, list):
            target.mkdir(parents=True, exist_ok=True)
            pending += [
                item["path"] for item in entry if item["type"] == "dir" or item["name"].endswith((".yaml", ".yml"))
            ]
        elif path == folder:
            raise UserError(
                f"{settings.file}: signatures: the default branch has no folder `{folder}`",
                "give the folder's path from the repository's root",
            )
        else:
            target.write_bytes(_data(entry, path))
    return replace(settings, root=root)


def _contents(api: Api, repository: str, path: str) -> Any:
    """With no `ref`, GitHub reads the default branch."""
    try:
        return api.get(f"/repos/{repository}/contents/{quote(path)}")
    except ApiError as error:
        if error.status == 404:
            return None
        raise


def _data(entry: Any, path: str) -> bytes:
    if not isinstance(entry, dict) or entry.get("encoding") != "base64":
        raise UserError(f"{path}: not a plain file of at most 1 MB", "replace it with a YAML file")
    return base64.b64decode(entry["content"])
