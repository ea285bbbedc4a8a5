"""The development files of a system library, or of Python."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.fixes.actions import CondaInstall, SetEnv
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.model import Impossible, Proposal
from bot.fixes.system_packages import system_install
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import canonical, dotted, minor_numbers
from bot.setup.model import Setup
from bot.signatures.filters import FILTERS
from bot.tables import table

_IN_A_KEG = {"CPATH": "include", "LIBRARY_PATH": "lib", "PKG_CONFIG_PATH": "lib/pkgconfig"}
_PYTHON_ELSEWHERE = {
    "windows": "Use a full install of this Python version, or copy its `include` and `libs` folders beside this one",
    "macos": "Use a Python that brings its headers, such as Homebrew's or python.org's, in a new virtual environment",
}


@dataclass(frozen=True)
class ProvideHeaders(Goal):
    key = "provide_headers"
    adds_up = True

    library: Mapping[str, Any] | None = expression()
    """A row of headers.yaml."""
    of_python: bool | None = expression()
    python: str | None = expression()
    """The version whose headers the build looks for, if not the interpreter's."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        system = setup.machine.os
        if self.of_python:
            yield from self._pythons(setup)
            return
        if self.library:
            yield from _of_a_library(self.library, setup)
        if system == "windows":
            advice = (
                "Windows has no standard place for such libraries, so use a prebuilt wheel. Choose a release of the "
                "package, and a Python version, for which there is one"
            )
            yield Impossible("Windows has no package of it", advice)
        elif self.library:
            advice = f"Install your system's development package for {self.library['name']}, often named `…-dev`"
            yield Impossible("no package of it is known for this system", advice)

    def _pythons(self, setup: Setup) -> Offers:
        if advice := _PYTHON_ELSEWHERE.get(setup.machine.os or ""):
            yield Proposal("another Python", advice)
            return
        version = dotted(minor_numbers(self.python or setup.interpreter.version))
        row, notes = table("toolchains")["python_headers"], []
        if version and setup.machine.distro in (None, "debian"):
            row = row | {"apt": f"python{version}-dev"}
        else:
            example = "python3.12-devel" if setup.machine.distro == "fedora" else "python3.12-dev"
            notes.append(f"If your Python is not the system's default, put its version in the name: `{example}`.")
        install = system_install(row, setup)
        yield Proposal("the system's package", "Install Python's headers", (install,), (*notes,), clears_the_way=True)
        yield Impossible("no package of them is known", "Install your distribution's development package for Python")


def _of_a_library(row: Mapping[str, Any], setup: Setup) -> Offers:
    lead, system = f"Install the development files of {row['name']}", setup.machine.os
    if row.get("conda") and (system == "windows" or setup.interpreter.manager in ("conda", "pixi")):
        yield Proposal("conda's package", lead, (CondaInstall(tuple(row["conda"].split())),), clears_the_way=True)
    install = system_install(row, setup)
    if system == "macos" and row.get("brew"):
        keg = f"$(brew --prefix {row['brew'].split()[0]})"
        paths = (SetEnv(name, f"{keg}/{folder}") for name, folder in _IN_A_KEG.items())
        shown = f"{lead}, and tell the compiler where Homebrew keeps them"
        yield Proposal("Homebrew's package", shown, (install, *paths), clears_the_way=True)
    yield Proposal("the system's package", lead, (install,), clears_the_way=True)


@dataclass(frozen=True)
class PrepareBuild(Goal):
    """All that a project's own guide asks for, where the report does not show which part is missing."""

    key = "prepare_build"

    name: str | None = expression("build.package", required=True)

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        name, tools = canonical(bare(self.name or "")), table("toolchains")
        needs = table("build_needs")["projects"].get(name)
        if needs is None or setup.machine.os == "windows":
            yield Impossible("what its build needs on this system is not known")
            return
        rows = [FILTERS["lookup"](key, table("headers")["libraries"]) for key in needs.get("libraries", ())]
        rows += [FILTERS["lookup"](key, tools["tools"]) for key in needs.get("tools", ())]
        managers = [manager for manager in table("installers")["managers"] if all(manager in row for row in rows)]
        every = [*rows, tools["compilers"]["C"], tools["python_headers"]]
        names = {
            manager: list(dict.fromkeys(" ".join(row.get(manager, "") for row in every).split()))
            for manager in managers
        }
        lead = f"Install what `{name}` compiles with, as its guide lists it"
        other = (
            (f"To compile nothing, use its wheels, `{needs['instead']}`, in its place.",) if "instead" in needs else ()
        )
        yield Proposal("the system's packages", lead, (system_install(names, setup),), other, clears_the_way=True)
