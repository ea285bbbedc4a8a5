"""The workflow that a repository needs, and where on GitHub this copy of install-triage comes from."""

import json
import re
import subprocess
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from bot.errors import UserError
from bot.paths import PACKAGE

WORKFLOW_PATH = ".github/workflows/install-triage.yml"
_WORKFLOW = """\
name: Install triage
on:
  issues: {types: [opened, edited, reopened]}
  issue_comment: {types: [created, edited, deleted]}
  workflow_dispatch: {inputs: {issue: {description: Issue numbers, required: true}}}
jobs:
  triage:
    uses: OWNER/install-triage/.github/workflows/triage.yml@main
    permissions: {contents: read, issues: write}
"""
_ON_GITHUB = r"(?:(?:[\w+]+://)?(?:[^@/\s]+@)?github\.com[:/])"
_REPOSITORY = r"(?P<owner>[A-Za-z0-9][\w-]*)(?:/(?P<name>[\w.-]+?)(?:\.git)?)?/?"


def workflow_text(source: str) -> str:
    return _WORKFLOW.replace("OWNER/install-triage", source)


def existing_workflow(root: Path, source: str | None) -> Path | None:
    """Under any name, since a second one would answer every issue again."""
    uses = rf"(?m)^[ -]*uses: *['\"]?(?:[\w-]+/install-triage{'|' + re.escape(source) if source else ''})[/@]"
    for file in sorted(root.glob(".github/workflows/*.y*ml")):
        text = file.read_text("utf-8", "replace")
        if file.stem == Path(WORKFLOW_PATH).stem or (re.search(uses, text) and re.search(r"\bissues\b", text)):
            return file
    return None


def typed_source(typed: str) -> str:
    """OWNER/REPO, from an account, a repository or its address."""
    named = re.fullmatch(f"(?:{_ON_GITHUB}|@)?{_REPOSITORY}", typed.strip(), re.ASCII)
    if not named or named["owner"] == "OWNER":
        raise UserError(
            f"{typed!r} is not a GitHub account", "give the account that holds install-triage, or OWNER/REPO"
        )
    return f"{named['owner']}/{named['name'] or 'install-triage'}"


def own_source() -> str | None:
    """OWNER/REPO of the clone that this runs from, or of what pip installed it from."""
    address = _origin(PACKAGE.parent) if (PACKAGE.parent / "action.yml").is_file() else _installed_from()
    named = re.fullmatch(_ON_GITHUB + _REPOSITORY, address, re.ASCII)
    return f"{named['owner']}/{named['name']}" if named and named["name"] else None


def _installed_from() -> str:
    try:
        url: str = json.loads(metadata.distribution("install-triage").read_text("direct_url.json") or "{}").get(
            "url", ""
        )
    except metadata.PackageNotFoundError:
        return ""
    return _origin(Path(url2pathname(urlsplit(url).path))) if url.startswith("file:") else url


def _origin(clone: Path) -> str:
    if not (clone / ".git").exists():  # git would answer for a repository around it
        return ""
    try:
        asked = ["git", "-C", str(clone), "remote", "get-url", "origin"]
        return subprocess.run(asked, capture_output=True, text=True, check=False).stdout.strip()
    except OSError:
        return ""
