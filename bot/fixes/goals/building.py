"""Compile a package on the reporter's machine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from bot.fixes.actions import Action, EnterSourceFolder, Install, Run, SetEnv
from bot.fixes.fit import target_of
from bot.fixes.goals.base import CULPRIT, Goal, Offers, expression, variables, words
from bot.fixes.model import Impossible, NeedsFact, Proposal
from bot.fixes.names import Project, identify, is_from_an_index
from bot.found import bare
from bot.releases.catalogue import Releases
from bot.releases.compat import COMPAT
from bot.releases.compat.versions import cuda_of, dotted, numbers
from bot.releases.profiles import Package, Rebuild
from bot.releases.target import Target
from bot.setup.model import Setup
from bot.tables import table

FROM_A_WHEEL = "(line is like('-packages') or clue.installed_by_name) and not clue.own_source"


@dataclass(frozen=True)
class BuildHere(Goal):
    key = "build_here"
    adds_up = True

    name: str | None = expression(CULPRIT)
    env: tuple[tuple[str, str | None], ...] = variables()
    architectures: Sequence[str] | None = expression()
    """Compute capabilities to compile for."""
    module: str | None = expression()
    """A compiled module that the default build leaves out."""
    backend: str | None = expression()
    portable: bool | None = expression()
    """It is built on one machine to run on others."""
    against_torch: bool | None = expression()
    """For a package without a profile."""
    source_folder: bool | None = expression()
    """Without a recipe, compile the reporter's own copy of the source."""
    in_place: bool | None = expression()
    """The reporter runs it from their copy of the source, so build it there."""
    options: tuple[str, ...] = words()
    from_a_wheel: bool | None = expression(FROM_A_WHEEL)
    """Nothing shows that the reporter has its source."""

    def offers(self, setup: Setup, releases: Releases) -> Offers:
        project = identify(self.name, setup, releases)
        profile = project.profile if project else None
        if profile and not profile.supports(target_of(setup)):
            yield unsupported(profile, setup)
        elif project and profile and profile.rebuild and not self.in_place:
            yield self._by_its_recipe(project, profile, setup)
        elif self.source_folder and not self.in_place and is_from_an_index(project, setup):
            yield Impossible("it came from an index, so the reporter has no folder with its source")
        elif (self.source_folder or self.in_place) and self.from_a_wheel and not setup.complete:
            how = " against your torch, with `--no-build-isolation`" * bool(self.against_torch)
            yield Proposal(
                "advice alone", f"Get its source, and compile that{how}", check=project.check if project else None
            )
        elif self.source_folder or self.in_place:
            yield self._in_the_source_folder(project, setup)
        else:
            yield Impossible("no recipe for building it is known")

    def _target(self, setup: Setup) -> Target:
        return replace(target_of(setup), backend=bare(self.backend)) if self.backend else target_of(setup)

    def _recipe(self, project: Project | None, setup: Setup) -> Rebuild | None:
        if not project or not project.profile:
            return None
        module, target = bare(self.module) if self.module else None, self._target(setup)
        return project.profile.recipe(target, module=module, distribution=project.name, version=project.version)

    def _by_its_recipe(self, project: Project, profile: Package, setup: Setup) -> Proposal | NeedsFact | Impossible:
        target, recipe = self._target(setup), self._recipe(project, setup)
        if not recipe:
            return Impossible(f"{profile.name}'s recipe is not for this machine")
        if not recipe.ref and profile.pins_torch and not setup.torch.version:
            return NeedsFact("torch")  # its newest source goes with the newest torch only
        if profile.recipe_needs(target):
            return NeedsFact("backend")  # the build would leave the GPU out without a word
        recipe = recipe.with_env(profile.portable_env) if self.portable else recipe
        if why := _outgrown(recipe, setup):
            return Impossible(why, f"{why}. Check out an older release, and follow that release's build instructions")
        if not (actions := self._actions(recipe)):
            return Impossible("its build knows none of these GPUs")
        unknown = "torch" in recipe.least and not recipe.ref and not setup.torch.version
        if unknown and self.source_folder:
            return NeedsFact("torch")  # a binary did not fit it, so it may well be too old
        assumes = [f"torch {recipe.least['torch']} or newer"] if unknown else []
        if profile.uses_torch and (cuda := cuda_of(setup.torch.build)) and not setup.machine.toolkit:
            assumes.append(f"a C++ compiler and the CUDA {dotted(cuda)} toolkit")
        how = "against your torch" if profile.uses_torch else "on this machine"
        lead = f"Compile {profile.title} {'for your GPU' if self.architectures else how}"
        return Proposal("a build by its recipe", lead, tuple(actions), assumes=tuple(assumes), check=project.check)

    def _in_the_source_folder(self, project: Project | None, setup: Setup) -> Proposal:
        against_torch = bool(project.profile.uses_torch if project and project.profile else self.against_torch)
        check, how = project.check if project else None, " against your torch" * against_torch
        needs = tuple(COMPAT.build_needs(setup.torch.version)) if against_torch else ()
        if self.in_place:
            # A checkout needs the recipe's tools and switches too, but not its source.
            own = self._recipe(project, setup) or Rebuild(needs=needs)
            tools = [Install(own.needs, "build")] if own.needs else []
            switches = (SetEnv(*each) for each in (*own.env.items(), *self.env))
            install = Install(("-e", "."), "add", no_isolation=against_torch)
            actions: tuple[Action, ...] = (EnterSourceFolder(), *tools, *switches, install)
            return Proposal("a build in place", f"Build it in place{how}", actions, check=check)
        recipe = Rebuild(requirement=".", needs=needs, options=("--no-build-isolation",) * against_torch)
        clean = Run({place: (command,) for place, command in table("installers")["remove_build_folder"].items()})
        actions = (EnterSourceFolder(), clean, *self._actions(recipe))
        return Proposal(
            "a build of the reporter's source", f"Compile it{how or ' on this machine'}", actions, check=check
        )

    def _actions(self, recipe: Rebuild) -> list[Action]:
        recipe = recipe.with_env({name: value for name, value in self.env if value is not None})
        settings: dict[str, str | None] = {**{name: None for name, value in self.env if value is None}, **recipe.env}
        flags = []
        if self.architectures:
            if not (gpus := recipe.architectures(self.architectures)):
                return []
            settings[recipe.architectures_variable or table("installers")["architectures_variable"]] = gpus
            flags = [f'{recipe.architectures_flag}="{gpus}"'] if recipe.architectures_flag else []
        return _following(replace(recipe, options=(*recipe.options, *self.options)), settings, flags)


def unsupported(profile: Package, setup: Setup) -> Impossible:
    advice = profile.unsupported.get(setup.machine.os or "", "")
    return Impossible(f"{profile.name} has no build for this machine", advice.strip().removesuffix("."))


def _following(recipe: Rebuild, settings: Mapping[str, str | None], flags: Sequence[str]) -> list[Action]:
    actions: list[Action] = [Install(recipe.needs, "build")] if recipe.needs else []
    if recipe.repository:
        folder = recipe.repository.rstrip("/").rpartition("/")[2].removesuffix(".git") + "-rebuild"
        options = "--recursive " * recipe.recursive + (f"-b {recipe.ref} " if recipe.ref else "")
        inside = f"{folder}/{recipe.directory}" if recipe.directory else folder
        actions.append(Run.anywhere(f"git clone {options}{recipe.repository} {folder}", f"cd {inside}"))
    actions += [Run.anywhere(*recipe.prepare)] if recipe.prepare else []
    actions += [Install(("-r", recipe.requirements_file), "build")] if recipe.requirements_file else []
    actions += [SetEnv(name, value) for name, value in settings.items()]
    if recipe.command:
        actions.append(Run.anywhere(*" ".join([recipe.command, *flags]).split(" && ")))
    else:
        install = Install((recipe.requirement or ".",), "add").with_words(recipe.options)
        actions.append(install if recipe.with_dependencies else install.afresh())
    if recipe.repository:  # the source folder would shadow the install
        depth = 1 + len(PurePosixPath(recipe.directory or "").parts)
        actions.append(Run.anywhere("cd " + "/".join([".."] * depth)))
    return actions


def _outgrown(recipe: Rebuild, setup: Setup) -> str | None:
    stated = {"python": setup.interpreter.version, "torch": setup.torch.version}
    for fact, least in () if recipe.ref else recipe.least.items():
        if stated[fact] and numbers(stated[fact]) < numbers(least):
            name = "Python" if fact == "python" else fact
            return f"The package's newest source needs {name} {least} or newer, and you have {stated[fact]}"
    return None
