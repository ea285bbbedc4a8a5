"""The environment variables that say where GitHub is and who is asking."""

import os
import re
from urllib.parse import urlsplit

from bot.errors import UserError


def read_token(required: bool) -> str | None:
    if not required and not os.environ.get("GITHUB_TOKEN", "").strip():
        return None
    advice = "set it to a token with `issues: write` and `contents: read`, or use --dry-run"
    token = read_required("GITHUB_TOKEN", advice)
    if not re.fullmatch(r"[!-~]+", token):
        raise UserError("GITHUB_TOKEN holds spaces or other characters that no token has", "set it to the token alone")
    return token


def read_url(variable: str, default: str) -> str:
    url = os.environ.get(variable, "").strip().rstrip("/") or default
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    except ValueError:
        pass
    raise UserError(f"{variable} is not a web address: {url!r}", f"set it to one like {default}")


def read_probe_address(server: str) -> str | None:
    """Where reporters can fetch this revision's probe. None where that is not known, or would need quoting."""
    repository, revision = (os.environ.get(f"INSTALL_TRIAGE_{part}", "").strip() for part in ("REPOSITORY", "REF"))
    address = f"{server}/{repository}/raw/{revision}/bot/probe.py"
    return address if re.fullmatch(r"https?://[\w.:-]+(/[\w.-]+)+", address, re.ASCII) else None


def read_required(variable: str, advice: str) -> str:
    if value := os.environ.get(variable, "").strip():
        return value
    raise UserError(f"{variable} is not set", advice)
