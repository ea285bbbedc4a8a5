"""Projects with a lock. Their next sync undoes pip, so a change has to go through the project's own tool."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from bot.fixes.actions import Action, Amend, CondaInstall, Install, LimitBuild, NewEnvironment, Say, Uninstall
from bot.fixes.managers.base import Manager
from bot.fixes.managers.conda import conda_specs
from bot.fixes.model import Again, BreaksRuleError, Setting, Step
from bot.fixes.wording import listed
from bot.found import bare
from bot.releases.specs import is_bounded, project_of


class LockedProject(Manager):
    sync: str
    use_python: str
    python_range = "=={}.*"
    in_group = " --group {}"
    relock: tuple[str, ...] = ()  # where `sync` does not do it

    @property
    def python(self) -> str:
        return f"{self.name} run python"

    def advice(self, actions: Sequence[Action]) -> list[str]:
        return ["Restart the notebook's kernel afterwards."] if self.shell.kind == "notebook" else []

    def install(self, install: Install) -> list[Step]:
        if install.purpose == "restore" and not install.reinstall:
            return [self.shell.run(self.sync)]
        if install.purpose == "build" or not install.is_by_name:
            return self.unrecorded(install)
        if install.purpose in ("repair", "restore") or _is_only_afresh(install):
            return self.repair(install)
        # A lock keeps the release that it holds, unless the requirement rules that one out.
        wanted = (self._past_installed(each) if install.upgrade else each for each in install.requirements)
        return self._add_where_listed(replace(install, requirements=tuple(wanted)))

    def _add_where_listed(self, install: Install) -> list[Step]:
        """Added to the main dependencies, a requirement would conflict with the one that its group still has."""
        by_group: dict[str, list[str]] = {}
        for each in install.requirements:
            listed_one = self.setup.installed.get(project_of(each))
            group, *others = (listed_one and listed_one.groups) or ("",)
            if others:
                raise BreaksRuleError(
                    2, f"{self.name} changes one group at a time, and several list {project_of(each)}"
                )
            by_group.setdefault(group, []).append(each)
        parts = ((replace(install, requirements=tuple(wanted)), group) for group, wanted in by_group.items())
        return [step for part, group in parts for step in self.add(part, self.in_group.format(group) if group else "")]

    def _past_installed(self, requirement: str) -> str:
        version = self.setup.version_of(project_of(requirement))
        return requirement if is_bounded(requirement) or not version else f"{requirement}>{version.partition('+')[0]}"

    def amend(self, amend: Amend) -> list[Step]:
        if amend.wheels and not any(map(is_bounded, amend.requirements)):
            raise BreaksRuleError(2, f"{self.name} locks the newest release whether or not it has a wheel")
        adding = bool(self.setup.request.requirements)  # the failed command was to add these, and added nothing
        gone = amend.without if not adding else ()
        wanted = (*(amend.others or ()), *amend.requirements)
        steps = [*(self.uninstall(Uninstall(gone)) if gone else ()), *(self.add(Install(wanted)) if wanted else ())]
        if adding and amend.others is None:
            typed = [each for each in amend.replaced if each in self.setup.request.requirements]
            steps.append(Say(f"Then add the rest, without {listed(typed)}.") if typed else Again())
        return steps

    def uninstall(self, uninstall: Uninstall) -> list[Step]:
        return [self.call(f"{self.name} remove", *uninstall.names)] if uninstall.names else []

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        if not new.python or self.shell.kind in ("notebook", "dockerfile"):
            raise BreaksRuleError(2, f"{self.name} makes the project's environment itself")
        # The tool refuses a Python outside this range, and resolves for every Python in it.
        allowed = Setting(("[project]", f'requires-python = "{self.python_range.format(new.python)}"'))
        filling = () if self.setup.installing else (*self.relock, self.sync)
        return [allowed, *map(self.shell.run, (self.use_python.format(new.python), *filling))]

    def limit_build(self, limit: LimitBuild) -> list[Step]:
        raise BreaksRuleError(2, f"{self.name} takes no limits on a build's tools from the command line")

    def unrecorded(self, install: Install) -> list[Step]:
        return [self.call(f"{self.python} -m pip install", *install.flags(), *install.requirements)]

    @abstractmethod
    def repair(self, install: Install) -> list[Step]: ...

    @abstractmethod
    def add(self, install: Install, group: str = "") -> list[Step]: ...

    def _only_from_the_default_index(self, install: Install) -> None:
        if install.addresses() or install.no_isolation or "--no-binary" in install.options:
            raise BreaksRuleError(2, f"{self.name} would not remember that source or that way to build")


class UvProject(LockedProject):
    name = "uv"
    sync = "uv sync --inexact"  # a plain sync would remove the extras that are not named
    use_python = "uv python pin {}"
    python_range = ">={}"  # uv ignores the upper limits of dependencies

    def adapted(self, command: str) -> str:
        if command.startswith(tuple(f"python -m pip {verb}" for verb in ("list", "check", "show"))):
            return "uv " + command.removeprefix("python -m ")
        return super().adapted(command)

    def add(self, install: Install, group: str = "") -> list[Step]:
        words = [*install.requirements, *self._for_each(install)]
        words += [word for name in install.projects if install.upgrade for word in ("--upgrade-package", name)]
        if address := install.index or install.extra_index:
            words += ["--index", f"{_source_name(address)}={address}"]
        links = [Setting(("[tool.uv]", f'find-links = ["{install.find_links}"]'))] if install.find_links else []
        return [*links, self.call(f"uv add{group}", *words)]

    def repair(self, install: Install) -> list[Step]:
        return [self.call(self.sync, *self._for_each(replace(install, reinstall=True)))]

    def unrecorded(self, install: Install) -> list[Step]:
        return [self.call("uv pip install", *self.options(install.flags()), *install.requirements)]

    def limit_build(self, limit: LimitBuild) -> list[Step]:
        tools = {project_of(tool): tool for tool in ("setuptools", "wheel", *limit.limits)}
        option = f"--no-build-isolation-package {limit.project}" if limit.project else "--no-build-isolation"
        return [*self.unrecorded(Install(tuple(tools.values()))), Again(option)]

    def _for_each(self, install: Install) -> list[str]:
        options = {
            "--reinstall-package": install.reinstall,
            "--no-build-isolation-package": install.no_isolation,
            "--no-binary-package": "--no-binary" in install.options,
        }
        words = [word for option, on in options.items() if on for name in install.projects for word in (option, name)]
        return [*words, *["--no-cache"] * install.no_cache]


class UvScript(UvProject):
    """A script that lists its own requirements (PEP 723). uv runs it outside any project's environment."""

    @property
    def python(self) -> str:
        raise BreaksRuleError(1, "only the script starts its environment")

    def adapted(self, command: str) -> str:
        return Manager.adapted(self, command)

    def add(self, install: Install, group: str = "") -> list[Step]:
        self._only_from_the_default_index(install)
        return [self._for_the_script("add", *install.requirements)]

    def repair(self, install: Install) -> list[Step]:
        # The environment lives in the cache, so --no-cache would mend a temporary copy.
        return [self._for_the_script("sync", *self._for_each(replace(install, reinstall=True, no_cache=False)))]

    def uninstall(self, uninstall: Uninstall) -> list[Step]:
        return [self._for_the_script("remove", *uninstall.names)] if uninstall.names else []

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        if not new.python:
            raise BreaksRuleError(2, "uv makes the script's environment itself")
        return [Say(f"Put `--python {new.python}` right after `uv run` in your command.")]

    def unrecorded(self, install: Install) -> list[Step]:
        raise BreaksRuleError(2, "uv installs only what the script lists")

    def _for_the_script(self, verb: str, *words: str) -> Step:
        if not self.interpreter.script:
            raise BreaksRuleError(1, "the report does not name the script")
        return self.call(f"uv {verb} --script", self.interpreter.script, *words)


class Poetry(LockedProject):
    name = "poetry"
    sync = "poetry install --no-root"
    use_python = "poetry env use {}"
    relock = ("poetry lock",)

    def add(self, install: Install, group: str = "") -> list[Step]:
        words = [
            f"{each}@latest" if install.upgrade and not is_bounded(each) else each for each in install.requirements
        ]
        if install.no_isolation or "--no-binary" in install.options:
            # Poetry isolates every build. It keeps what pip built, once its lock names the same release.
            return [self.call(f"poetry add{group} --lock", *words), *self.unrecorded(install)]
        address = install.index or install.extra_index or install.find_links
        if not address:
            return [self.call(f"poetry add{group}", *words)]
        name = _source_name(address)
        source = self.call("poetry source add --priority=explicit", name, address)
        return [source, self.call(f"poetry add{group} --source", name, *words)]

    def repair(self, install: Install) -> list[Step]:
        """Poetry cannot reinstall one package. For a bare name pip takes the newest release, not the locked one."""
        restore = [] if all(map(is_bounded, install.requirements)) else [self.shell.run(self.sync)]
        return [*self.unrecorded(install), *restore]

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        allowed, *commands = super().new_environment(new)
        older = Say("If the file has no such table, set `python` under `[tool.poetry.dependencies]` instead.")
        return [allowed, older, *commands]


class Pdm(LockedProject):
    name = "pdm"
    sync = "pdm sync"
    use_python = "pdm use -f {}"
    relock = ("pdm lock",)
    in_group = " --dev --group {}"

    def add(self, install: Install, group: str = "") -> list[Step]:
        if install.upgrade and not any(map(is_bounded, install.requirements)):
            return [self.call("pdm update --unconstrained", *install.requirements)]
        steps: list[Step] = []
        if address := install.index or install.extra_index or install.find_links:
            kind = ('type = "find_links"',) if install.find_links else ()
            steps.append(
                Setting(("[[tool.pdm.source]]", f'name = "{_source_name(address)}"', f'url = "{address}"', *kind))
            )
        return [*steps, self.call(f"pdm add{group}", *["--no-isolation"] * install.no_isolation, *install.requirements)]

    def unrecorded(self, install: Install) -> list[Step]:
        if not install.is_by_name:
            raise BreaksRuleError(2, "a PDM environment has no pip")
        return [self.call("pdm add --dev", *install.requirements)]

    def repair(self, install: Install) -> list[Step]:
        return [self.shell.run("pdm sync --reinstall")]


class Pixi(LockedProject):
    name = "pixi"
    sync = "pixi install"

    def add(self, install: Install, group: str = "") -> list[Step]:
        self._only_from_the_default_index(install)
        # pixi solves conda's packages first, so a requirement on that side also binds what comes from the index.
        specs = conda_specs(install.requirements)
        steps: list[Step] = [self.call("pixi add" if specs else "pixi add --pypi", *(specs or install.requirements))]
        if install.upgrade and not any(map(is_bounded, install.requirements)):
            steps.append(
                self.call("pixi upgrade", *(specs or install.projects))
            )  # it takes only what the manifest names
        return steps

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        if not new.python:
            raise BreaksRuleError(2, "pixi makes the project's environment itself")
        return [self.call("pixi add", f"python={new.python}")]

    def conda_install(self, install: CondaInstall) -> list[Step]:
        return [self.call("pixi add", *install.specs)]

    def unrecorded(self, install: Install) -> list[Step]:
        raise BreaksRuleError(2, "a pixi environment has no pip")

    def repair(self, install: Install) -> list[Step]:
        return [self.call("pixi reinstall", *install.projects)]


def _is_only_afresh(install: Install) -> bool:
    """A signature's own `--force-reinstall NAME`. Adding that name to the project would change nothing."""
    plain = Install(install.requirements, install.purpose, reinstall=True)
    return replace(install, no_deps=False, no_cache=False) == plain and not any(map(is_bounded, install.requirements))


def _source_name(address: str) -> str:
    """`pytorch-cu128` for PyTorch's index of that build."""
    _, _, host, *path = bare(address).rstrip("/").split("/")
    last = "".join(character if character.isalnum() else "-" for character in "".join(path[-1:]).removesuffix(".html"))
    return "-".join(filter(None, [host.split(".")[-2 if "." in host else 0], last]))
