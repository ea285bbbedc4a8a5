"""Draft a repository's settings, with its package's profile, from its pyproject.toml."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import webencodings
from packaging.utils import InvalidName, canonicalize_name

from bot.diagnoses.knowledge import Database
from bot.errors import UserError
from bot.releases.specs import project_of

# Where each build back end is told the packages: names, paths or patterns.
_PACKAGE_LISTS = (
    "project.import-names",
    "tool.setuptools.packages",
    "tool.setuptools.packages.find.include",
    "tool.setuptools.py-modules",
    "tool.hatch.build.targets.wheel.packages",
    "tool.scikit-build.wheel.packages",
    "tool.maturin.module-name",
    "tool.flit.module.name",
    "tool.poetry.packages",
    "tool.uv.build-backend.module-name",
)
_NOT_SHIPPED = ("test", "tests", "docs", "examples", "benchmarks", "scripts", "tools", "src")
_UPLOADS = re.compile(r"pypa/gh-action-pypi-publish|twine upload|\b(?:uv|poetry|pdm|hatch|flit|maturin) publish")
_ELSEWHERE = re.compile(r"(?:repository|publish).url|--repository|--index|install\b.* -i ", re.IGNORECASE)
_OPENING = """\
# Settings of install-triage. Every key is optional: see its docs/settings.md.
format: 1
# With dry-run, the bot writes only the job summary; with label-only, it posts no comment.
mode: comment
"""


class Draft(NamedTuple):
    settings: str
    note: str
    """What the maintainer should know of its `package`."""


def draft_settings(root: Path) -> Draft:
    project = _read(root / "pyproject.toml")
    name = _at(project, "project.name") or _at(project, "tool.poetry.name")
    urls = _at(project, "project.urls")
    guides = [url for label, url in urls.items() if "install" in label.lower()] if isinstance(urls, Mapping) else []
    opening = _OPENING + "".join(
        f"install-guide: {url}\n" for url in guides[:1] if re.fullmatch(r"https?://[^\s<>]+", url)
    )
    if not name:
        hint = "# Your package: a built-in profile's name, or a profile (docs/packages.md).\n"
        return Draft(
            f"{opening}{hint}# package: {{name: NAME, modules: [MODULE]}}\n",
            "No pyproject.toml here names a project, so `package` is left for you to fill in.",
        )
    try:
        name = canonicalize_name(str(name), validate=True)
    except InvalidName:
        raise UserError(f"pyproject.toml: {name!r} is not a valid project name", "correct `name` there") from None
    if built_in := Database().packages.by_name(name):
        return Draft(f"{opening}package: {built_in.name}\n", f"`package` is the built-in profile {built_in.name}.")
    published = _is_published(name, root)
    note = f"`package` is a profile of {name}, drafted from pyproject.toml. Read it before you commit."
    doubt = f"\nNothing here shows that `pip install {name}` installs it. If that does, delete `on_default_index`."
    profile = "".join(f"{line}\n" for line in _profile(name, project, root, published))
    return Draft(opening + profile, note if published else note + doubt)


def _profile(name: str, project: Mapping[str, Any], root: Path, published: bool) -> Iterator[str]:
    yield "# With `wheels` and `rebuild` (docs/packages.md), fixes name your prebuilt releases and build settings."
    yield "package:"
    yield f"  name: {json.dumps(name)}"
    if modules := _declared_modules(project) or _modules_on_disk(name.replace("-", "_"), root):
        yield f"  modules: {json.dumps(modules)}"
    if "torch" in map(project_of, _texts(_at(project, "build-system.requires"))):
        yield "  uses_torch: true"
    if not published:
        yield f"  # Delete this if `pip install {name}` installs your project, or the bot will deny it."
        yield "  on_default_index: false"


def _declared_modules(project: Mapping[str, Any]) -> list[str]:
    declared = (text for key in _PACKAGE_LISTS for text in _texts(_at(project, key)))
    names = (re.split(r"[.*;]", text.rstrip("/*").rpartition("/")[2])[0] for text in declared)
    return _shipped(list(dict.fromkeys(names)))


def _modules_on_disk(expected: str, root: Path) -> list[str]:
    found = _shipped(
        sorted({file.parent.name for at in ("", "src/", "python/") for file in root.glob(f"{at}*/__init__.py")})
    )
    return [name for name in found if name.lower() == expected] or found


def _shipped(names: list[str]) -> list[str]:
    return [name for name in names if name.isidentifier() and name.isascii() and name not in _NOT_SHIPPED]


def _is_published(name: str, root: Path) -> bool:
    """Whether the README installs it by name, or a workflow uploads it. If not, that name may be a stranger's."""
    spelled = name.replace("-", "[-_.]")
    by_name = re.compile(rf"(?:pip[3x]? install|(?:uv|poetry) add)(?: +-[\w-]+)* +['\"]?{spelled}(?![\w./-]| *@)", re.I)
    lines = (line for text in _contents(root, "[Rr][Ee][Aa][Dd][Mm][Ee]*") for line in text.splitlines())
    uploads = (text for text in _contents(root, ".github/workflows/*.y*ml") if _UPLOADS.search(text))
    return any(not _ELSEWHERE.search(text) for text in (*filter(by_name.search, lines), *uploads))


def _contents(root: Path, pattern: str) -> list[str]:
    return [webencodings.decode(file.read_bytes(), "utf-8")[0] for file in root.glob(pattern) if file.is_file()]


def _texts(value: object) -> list[str]:
    items = (
        item.get("include") if isinstance(item, Mapping) else item
        for item in (value if isinstance(value, list) else [value])
    )
    return [item for item in items if isinstance(item, str)]


def _at(table: Any, keys: str) -> Any:
    for key in keys.split("."):
        table = table.get(key) if isinstance(table, Mapping) else None
    return table


def _read(file: Path) -> Mapping[str, Any]:
    try:
        return tomllib.loads(webencodings.decode(file.read_bytes(), "utf-8")[0]) if file.exists() else {}
    except (OSError, tomllib.TOMLDecodeError) as error:
        raise UserError(f"{file} cannot be read: {error}", "correct it; nothing was written") from None
