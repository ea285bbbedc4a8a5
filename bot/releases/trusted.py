"""The well-known projects: which distribution provides a module, and what conda-forge calls it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from packaging.utils import canonicalize_name

from bot.tables import table

# How projects derive their names from their modules'.
_SPELLINGS = ("{}", "python-{}", "py{}", "py-{}", "{}-python", "{}-py", "{}2", "{}3")


def is_well_known(name: str) -> bool:
    name = canonicalize_name(name)
    return name in _well_known() or name in _established()


def trusted_from_the_start(name: str, own: Iterable[str]) -> bool:
    name = canonicalize_name(name)
    # The adopter's own apex is not the index's.
    return is_well_known(name) or (name in map(canonicalize_name, own) and not is_impostor(name))


def distributions_of(module: str) -> tuple[str, ...]:
    """The well-known distributions that install this module or a package above it, the usual one first."""
    return _by_longest_prefix(_providers(), module)


def likely_providers(module: str) -> list[str]:
    """Trusted projects that may install this module, the likeliest first. Only their wheels can tell."""
    names: list[str] = []
    while module:
        name = canonicalize_name(module)
        names += [*_providers().get(module, ()), table("established")["import_names"].get(module, "")]
        names += [spelling.format(name) for spelling in _SPELLINGS]
        module = module.rpartition(".")[0]
    return [name for name in dict.fromkeys(names) if is_well_known(name)]


def module_of(distribution: str) -> str | None:
    """The name to import. None for an unknown project, and for one that is not imported."""
    return _modules().get(canonicalize_name(distribution))


def impostor_of(module: str) -> tuple[str, ...]:
    """The wrong distributions that people install for this module, because of their names."""
    return _by_longest_prefix(table("projects")["impostors"], module)


def is_impostor(distribution: str) -> bool:
    return any(canonicalize_name(distribution) in names for names in table("projects")["impostors"].values())


def meant_by(distribution: str) -> str | None:
    """The well-known distribution that someone who installs this impostor wants: scikit-learn for sklearn."""
    name = canonicalize_name(distribution)
    modules = [module for module, impostors in table("projects")["impostors"].items() if name in impostors]
    return next((meant for module in modules for meant in distributions_of(module)), None)


def conda_name(distribution: str) -> str | None:
    name, conda = canonicalize_name(distribution), table("conda")
    renamed: str | None = conda["renamed"].get(name)
    return name if name in conda["same"] else renamed


def _by_longest_prefix(rows: Mapping[str, Sequence[str]], module: str) -> tuple[str, ...]:
    while module and module not in rows:
        module = module.rpartition(".")[0]
    return tuple(rows.get(module, ()))


@cache
def _providers() -> dict[str, Sequence[str]]:
    single = table("modules")["distributions"] | table("projects")["modules"]
    return {module: (name,) for module, name in single.items()} | dict(table("projects")["shared"])


def _pairs() -> Iterator[tuple[str, str]]:
    return ((module, name) for module, names in _providers().items() for name in names)


@cache
def _well_known() -> frozenset[str]:
    return frozenset(name for _, name in _pairs()).union(table("projects")["others"])


@cache
def _established() -> frozenset[str]:
    return frozenset(table("established")["projects"])


@cache
def _modules() -> dict[str, str]:
    modules: dict[str, str] = {}
    for module, name in _pairs():
        # Of several folders, the one that is spelled like the distribution; else the first listed.
        if name not in modules or canonicalize_name(module) == name:
            modules[name] = module
    return modules
