"""A compiler where there is none, or a GCC of another version."""

from dataclasses import dataclass

from bot.fixes.actions import Action, CondaInstall, Run, Say, SetEnv
from bot.fixes.goals.base import Goal, Offers, expression
from bot.fixes.goals.installers import in_conda
from bot.fixes.model import Impossible, Proposal
from bot.fixes.system_packages import system_install
from bot.releases.catalogue import Releases
from bot.releases.compat.versions import numbers
from bot.setup.model import Setup
from bot.tables import table

AFRESH = Say("Then delete the build folder, which remembers the old compiler, and build again.")


@dataclass(frozen=True)
class ProvideCompiler(Goal):
    key = "provide_compiler"

    language: str | None = expression(required=True)
    """C, Fortran or Rust; MSVC or Apple where the error names that vendor's C compiler."""
    on_path: bool | None = expression()
    """The build starts `cl.exe` by name, instead of looking for Visual Studio."""
    instead_of_another: bool | None = expression()
    """The build names a compiler that is not the system's usual one."""
    from_conda: bool | None = expression()
    """The build needs conda's own compilers."""
    python_headers: bool | None = expression()
    """It is the system's Python, whose headers the build needs next."""

    def knowing(self, setup: Setup) -> Setup:
        return in_conda(setup) if self.from_conda else setup

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        system, row = setup.machine.os, table("toolchains")["compilers"].get(self.language)
        if self.language == "MSVC" or (self.language == "C" and system == "windows"):
            yield self._build_tools()
        elif self.language == "Apple" or (self.language == "C" and system == "macos" and not self.from_conda):
            lead = "Install Apple's command line tools, which a macOS upgrade often removes"
            then = Say("When the dialog has finished, run the command that failed again.")
            yield Proposal("Apple's tools", lead, (Run.anywhere("xcode-select --install"), then))
        elif not row:
            yield Impossible("no compiler for that language is known")
        elif self.from_conda:
            notes = ("If the build does not find them, activate the environment again.",)
            install = CondaInstall(tuple(row["conda"].split()))
            yield Proposal("conda's compilers", "Install conda's own compilers", (install,), notes, clears_the_way=True)
        elif self.language == "Rust":
            yield from _rust(row["conda"], setup)
        else:
            yield self._from_the_system(row, setup)
        if row:
            yield Impossible("no package of it is known", f"Install {row['name']}, and put it on `PATH`")

    def _from_the_system(self, row: dict[str, str], setup: Setup) -> Proposal:
        lead = f"Install {row['name']}"
        if self.python_headers and self.language == "C":
            headers = table("toolchains")["python_headers"]
            row = row | {manager: f"{row[manager]} {name}" for manager, name in headers.items()}
            lead += ", and Python's headers, which the build needs next"
        chosen = (SetEnv("CC", "gcc"), SetEnv("CXX", "g++")) if self.instead_of_another else ()
        on_windows = ("On Windows, install Visual Studio's Build Tools with their C++ workload instead.",)
        notes = on_windows if self.language == "C" and not setup.machine.os else ()
        return Proposal("the system's", lead, (system_install(row, setup), *chosen), notes, clears_the_way=True)

    def _build_tools(self) -> Proposal:
        install = Run.anywhere(table("toolchains")["build_tools"])
        if self.on_path:
            lead = (
                'Run it from the "x64 Native Tools Command Prompt" in the Start menu, which puts `cl.exe` on `PATH`, '
                "after `set DISTUTILS_USE_SDK=1`. If there is no such prompt, install the Build Tools first"
            )
            return Proposal("Microsoft's prompt", lead, (install,))
        lead = "Install the Build Tools with their C++ workload (the Visual C++ Redistributable is not enough)"
        then = Say("Then open a new terminal, and run the command that failed again.")
        notes = ('If you have them already, choose Modify in their installer, and add "Desktop development with C++".',)
        return Proposal("Microsoft's Build Tools", lead, (install, then), notes)


def _rust(conda: str, setup: Setup) -> Offers:
    if setup.machine.os == "windows":
        lead = "Install Rust with the installer from [rustup.rs](https://rustup.rs), and open a new terminal"
        yield Proposal("rustup", lead, clears_the_way=True)
        return
    yield Proposal("conda's package", "Install Rust", (CondaInstall((conda,)),), clears_the_way=True)
    home = "/root" if setup.terminal.kind == "dockerfile" else "$HOME"  # ENV does not know $HOME
    actions = (Run.anywhere(table("toolchains")["rustup"]), SetEnv("PATH", f"{home}/.cargo/bin:$PATH"))
    lead = "Install Rust with rustup, since a distribution's own is often too old"
    yield Proposal("rustup", lead, actions, clears_the_way=True)


@dataclass(frozen=True)
class UseGcc(Goal):
    key = "use_gcc"

    at_least: str | int | None = expression()
    at_most: str | int | None = expression()
    newer: bool | None = expression()
    """The present one is too old, so the distribution is unlikely to have one that fits."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        machine, gcc = setup.machine, table("toolchains")["gcc"]
        least, most = (next(iter(numbers(str(bound))), 0) if bound else 0 for bound in (self.at_least, self.at_most))
        if machine.os in ("macos", "windows"):
            tools = "Xcode or its command line tools" if machine.os == "macos" else "Visual Studio or its Build Tools"
            yield Impossible("GCC is not this system's compiler", f"Update {tools}, and build in a clean folder")
            return
        if most and least > most:
            lead = f"Install GCC {least} and a CUDA toolkit that is new enough to accept it"
            yield Proposal("another toolkit", f"{lead}, and point `CC`, `CXX` and `CUDA_HOME` at them", (AFRESH,))
            return
        choice = max(least, min(most or gcc["usual"], gcc["usual"])) if most or self.newer else 0
        if choice >= gcc["oldest_in_conda"] and machine.arch in (None, "x86_64"):
            install: Action = CondaInstall((f"{gcc['conda']}={choice}",))
            lead = f"Install GCC {choice} into your conda environment, and build with it"
            yield Proposal("conda's GCC", lead, (install, *_building_with(gcc["conda_prefix"] + "{}"), AFRESH))
        if choice and not self.newer:
            install = system_install({"apt": f"gcc-{choice} g++-{choice}"}, setup)
            lead = f"Install GCC {choice} beside your own, and build with it"
            notes = (f"A script that calls `nvcc` itself needs `-ccbin g++-{choice}`.",)
            yield Proposal("the system's GCC", lead, (install, *_building_with(f"{{}}-{choice}"), AFRESH), notes)
        if self.newer:
            which = f"GCC {choice}" if most else f"GCC {least} or newer" if least else "a current GCC"
            which += " (on RHEL and its relatives, a `gcc-toolset` package)" * (machine.distro == "fedora")
        else:
            which = f"GCC {most} or older" if most else "an older GCC"
        lead = f"Install {which} beside your own, and point `CC`, `CXX` and `CUDAHOSTCXX` at it"
        yield Proposal("any such GCC", lead, (AFRESH,))


def _building_with(program: str) -> list[SetEnv]:
    compilers = {"CC": "gcc", "CXX": "g++", "CUDAHOSTCXX": "g++"}
    return [SetEnv(variable, program.format(name)) for variable, name in compilers.items()]
