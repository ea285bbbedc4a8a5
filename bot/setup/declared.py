"""What the project in the current folder says that it needs."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path

from bot.matches.context import Context
from bot.releases.specs import project_of, read_requirement
from bot.setup.observation import USUAL_FILE

_READS_A_FILE = re.compile(r"\binstall\b.{0,200}? (?:-r|--requirements?) ([\w./\\-]{1,200}\.(?:txt|in))\b")
_PLAIN_GROUP = re.compile(r"(\w[\w.-]*)?", re.ASCII)
_MOST_FILES = 20


def read_requirement_files(context: Context) -> dict[str, tuple[str, ...]]:
    """The files that the log installs from, and the usual one. A file that a tool compiled is not for editing."""
    files = {}
    for name in list(dict.fromkeys((USUAL_FILE, *_READS_A_FILE.findall(context.report.text))))[:_MOST_FILES]:
        with suppress(OSError, UnicodeError):
            text = Path(name).read_text("utf-8-sig") if Path(name).is_file() else ""
            lines = (line.partition(" #")[0].strip() for line in text.splitlines())
            if text and "--hash" not in text and "# via" not in text:
                files[name] = tuple(line for line in lines if read_requirement(line))
    return files


def read_groups() -> dict[str, tuple[str, ...]]:
    """Each project in `pyproject.toml` with its dependency groups. That of the main dependencies has no name."""
    try:
        file = tomllib.loads(Path("pyproject.toml").read_text("utf-8-sig"))
        poetry = file.get("tool", {}).get("poetry", {})
        groups = [
            *file.get("dependency-groups", {}).items(),
            *((name, group.get("dependencies", ())) for name, group in poetry.get("group", {}).items()),
            ("dev", file.get("tool", {}).get("uv", {}).get("dev-dependencies", ())),
            ("", poetry.get("dependencies", ())),
            ("", file.get("project", {}).get("dependencies", ())),
        ]
        listed: dict[str, dict[str, None]] = {}
        for name, needs in groups:
            for need in needs if _PLAIN_GROUP.fullmatch(name) else ():
                if isinstance(need, str):
                    listed.setdefault(project_of(need), {})[name] = None
        return {project: tuple(names) for project, names in listed.items()}
    except (OSError, ValueError, AttributeError, TypeError):  # the project's own tool says what is wrong with it
        return {}


def read_own_packages() -> frozenset[str]:
    """The packages under `src/`, which Python finds only once the project is installed."""
    # uv's next sync removes a project that names no build system.
    with suppress(OSError):
        if not Path("setup.py").is_file() and b"[build-system]" not in Path("pyproject.toml").read_bytes():
            return frozenset()
        return frozenset(file.parent.name for file in Path("src").glob("*/__init__.py"))
    return frozenset()
