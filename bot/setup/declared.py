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


def read_groups() -> dict[str, str]:
    """Each project in `pyproject.toml` with its dependency group, which is empty for the main dependencies."""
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
        plain = ((name, needs) for name, needs in groups if _PLAIN_GROUP.fullmatch(name))
        return {project_of(need): name for name, needs in plain for need in needs if isinstance(need, str)}
    except (OSError, ValueError, AttributeError, TypeError):  # the project's own tool says what is wrong with it
        return {}


def read_own_packages() -> frozenset[str]:
    """The packages under `src/`, which Python finds only once the project is installed."""
    is_project = Path("pyproject.toml").is_file() or Path("setup.py").is_file()
    return frozenset(file.parent.name for file in Path("src").glob("*/__init__.py") if is_project)
