"""Word a remedy's typed steps for one reporter's installer, system and shell."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from bot.diagnoses.scope import ReportScope
from bot.found import OPEN, bare
from bot.releases.compat import Pin
from bot.releases.profiles import Package, Rebuild
from bot.releases.target import Target
from bot.reply.shell import Shell
from bot.signatures.expressions import LacksFactError, render, value_of
from bot.signatures.filters import numbers
from bot.tables import table

_ALSO_IN_UV = tuple(f"python -m pip {verb}" for verb in ("list", "check", "show"))
_CHANGE_PACKAGES = {"install", "uninstall", "rebuild"}
_VENV = "fresh-env"
_VARIANT_SUFFIX = re.compile(r"[=<>!~@ \[].*")


class Commands(NamedTuple):
    language: str
    lines: list[str]


Block = str | Commands  # a paragraph of Markdown, or a code block


class Steps:
    """Collects one remedy's blocks. A step that cannot be worded raises LacksFactError."""

    def __init__(self, scope: ReportScope) -> None:
        self._scope = scope
        self._env = scope.env
        self.shell = Shell.of(scope.env)
        self._installer = scope.env.installer
        self.assumed: str | None = None  # the system that the commands are for, where the report does not say
        self._fresh = False
        self._changed_the_kernel = False
        self._afterwards: list[str] = []
        self._blocks: list[Block] = []

    def word(self, steps: Iterable[Mapping[str, Any]]) -> list[Block]:
        kinds = set()
        for step in steps:
            for kind, argument in step.items():
                kinds.add(kind)
                getattr(self, f"_{kind}")(argument)
        restart = ["Restart the notebook's kernel afterwards."] if self._changed_the_kernel else []
        return [*self._blocks, *self._afterwards, *restart, *self._out_of_reach(kinds)]

    def _out_of_reach(self, kinds: set[str]) -> list[str]:
        """Say so where commands in the reporter's own shell would not reach the environment that fails."""
        if not any(isinstance(block, Commands) for block in self._blocks):
            return []
        changes_in_place = kinds & _CHANGE_PACKAGES and not self._fresh
        if changes_in_place and self._env.nix:
            return ["pip cannot change packages in the Nix store, so make this change in your Nix configuration."]
        if changes_in_place and self._env.own_python and "\\" not in self.shell.python:
            return ["Do this with the application's own Python, which need not be the one on your `PATH`."]
        from_an_image = self._env.container and self._env.docker_run and self.shell.kind == "sh"
        if from_an_image and kinds & {*_CHANGE_PACKAGES, "system_package", "set_env"}:
            return ["Do this inside the container, not on the host, and add it to the image so that it lasts."]
        return []

    def commands(self, argument: Any) -> list[str]:
        """A command, a list of them, or a mapping of those by where they run."""
        if isinstance(argument, Mapping):
            system = self._env.os or "linux"
            places = [self.shell.kind, "windows"] if self.shell.windows else [self.shell.kind, system, "posix"]
            argument = next((argument[place] for place in (*places, "default") if place in argument), None)
            if argument is None:
                raise LacksFactError
        filled = [self._fill(command) for command in ([argument] if isinstance(argument, str) else argument)]
        return [self._adapted(command) for command in filled]

    def _adapted(self, command: str) -> str:
        if command.startswith("sudo "):
            command = self.shell.as_root(command.removeprefix("sudo "))
        if command.startswith(_ALSO_IN_UV) and self._installer == "uv":
            command = "uv " + command.removeprefix("python -m ")  # its environments have no pip
        if command.startswith("python "):
            command = self._python() + command.removeprefix("python")
        return self.shell.run(command)

    def _python(self) -> str:
        if self._fresh:
            return "python"
        return "poetry run python" if self._installer == "poetry" else self.shell.python

    def _run(self, argument: Any) -> None:
        self._add(*self.commands(argument))

    def _set_env(self, variables: Mapping[str, Any]) -> None:
        for name, value in variables.items():
            self._add(self.shell.set_variable(name, None if value is None else self._fill(str(value))))

    def _install(self, argument: Mapping[str, Any]) -> None:
        by_pip = "pip" in argument or "pin" in argument
        if "conda" in argument and self._env.conda and (not by_pip or self._installer == "conda"):
            specs = self.shell.join(self._words(argument["conda"]))
            self._add(self.shell.run(f"conda install -y -c conda-forge {specs}"))
            return
        words = self._words(argument.get("pip", ()))
        if "pin" in argument:
            pin = value_of(argument["pin"], self._scope)
            if not isinstance(pin, Pin):
                raise LacksFactError
            self._remove_other_names(pin)
            words += [*pin.requirements, *pin.options]
            words += ["--index-url", pin.index] if pin.index else []
            words += ["--find-links", pin.find_links] if pin.find_links else []
        if not words:
            raise LacksFactError
        self._pip("install", [*self._words(argument.get("options", ())), *words])

    def _remove_other_names(self, pin: Pin) -> None:
        """Variants of one package share files, so the installed one has to go first."""
        package = self._scope.package
        wanted = {_VARIANT_SUFFIX.sub("", requirement) for requirement in pin.requirements}
        if package and not self._fresh and wanted & set(package.distributions):
            stated = [name for name in package.distributions if self._env.version(name)]
            if others := [name for name in stated or [package.name] if name not in wanted]:
                self._uninstall(others)

    def _uninstall(self, names: Any) -> None:
        self._pip("uninstall", [*([] if self._installer == "uv" else ["-y"]), *self._words(names)])

    def _pip(self, verb: str, words: Sequence[str]) -> None:
        if self._installer == "uv":
            options = table("installers")["uv_options"]
            system = ["--system"] if self.shell.kind in ("dockerfile", "notebook") and not self._env.venv else []
            translated = [*system, *filter(None, (options.get(word, word) for word in words))]
            self._add(self.shell.run(f"uv pip {verb} {self.shell.join(translated)}"))
        elif self.shell.kind == "notebook":
            self._add(f"%pip {verb} {self.shell.join(words)}")  # the magic picks the kernel's Python
            self._changed_the_kernel = True
        else:
            self._add(self.shell.run(f"{self._python()} -m pip {verb} {self.shell.join(words)}"))

    def _system_package(self, argument: str | Mapping[str, Any]) -> None:
        if isinstance(argument, str):
            names = value_of(argument, self._scope)
            if not isinstance(names, Mapping):
                raise LacksFactError
            argument = names
        argument = {key: each["default"] if isinstance(each, Mapping) else each for key, each in argument.items()}
        managers = {name: row for name, row in table("installers")["managers"].items() if argument.get(name)}
        system = "linux" if self.shell.kind == "dockerfile" else self._env.os
        here = [name for name, row in managers.items() if row["os"] == (system or row["os"])]
        if system == "linux" and self._env.distro:
            here = [name for name in here if managers[name]["distro"] == self._env.distro]
        if not here:
            self._install({"conda": argument["conda"]} if argument.get("conda") else {})
            return

        def command(name: str) -> str:
            parts = [self.shell.as_root(p) if managers[name]["os"] == "linux" else p for p in managers[name]["install"]]
            return " && ".join(parts) + " " + " ".join(self._words(argument[name]))

        if not system or (system == "linux" and not self._env.distro):
            self.assumed = managers[here[0]]["name"]
            others = [f"On {managers[name]['name']}: `{self.shell.run(command(name))}`." for name in here[1:3]]
            self._afterwards += filter(None, [" ".join(others)])
        self._add(self.shell.run(command(here[0])))

    def _venv(self, argument: Any) -> None:
        """Make and enter a new environment."""
        version = self._fill(argument["python"]) if isinstance(argument, Mapping) else None
        if self.shell.kind == "notebook" or (version and self.shell.kind == "dockerfile"):
            raise LacksFactError  # the kernel or the base image chooses the interpreter
        if self.shell.kind == "dockerfile":
            self._add("RUN python3 -m venv /opt/venv", 'ENV PATH="/opt/venv/bin:$PATH"')
        elif self._env.conda and self._installer != "uv" and (version or self._env.python):
            minor = version or ".".join(str(self._env.python).split(".")[:2])
            self._add(f"conda create -y -n {_VENV} python={minor} pip", f"conda activate {_VENV}")
        else:
            if self._installer == "uv":
                self._add(f"uv venv {_VENV}" + (f" --python {version}" if version else ""))
            elif self.shell.windows:
                self._add(f"py -{version} -m venv {_VENV}" if version else f"python -m venv {_VENV}")
            else:
                self._add(f"python{version or 3} -m venv {_VENV}")
            self._add(f".\\{_VENV}\\Scripts\\activate" if self.shell.windows else f". {_VENV}/bin/activate")
        if version and self._env.pipx and not self.shell.windows:
            self._set_env({"PIPX_DEFAULT_PYTHON": f"python{version}"})
        self._fresh = True
        self._installer = "uv" if self._installer == "uv" else "pip"

    def _rebuild(self, argument: Any) -> None:
        """Compile the package against the installed torch, by its profile or else in the reporter's source folder."""
        argument = argument if isinstance(argument, Mapping) else {}
        package = self._scope.package
        recipe = self._recipe(package) if package and package.rebuild else None
        if package and recipe and not recipe.ref:
            if package.pins_torch and not self._env.torch:
                raise LacksFactError  # its newest source goes with the newest torch only
            if self._outgrown(recipe):
                return
        if recipe is None:
            if self.shell.kind in ("notebook", "dockerfile"):  # where pasted lines would run in some other folder
                self.shell = self.shell._replace(kind="powershell" if self.shell.windows else "sh")
            self._blocks.append("In its source folder, where `setup.py` or `pyproject.toml` is:")
            self._run(table("installers")["remove_build_folder"])
            recipe = Rebuild(requirement=".", options=("--no-build-isolation",))
        elif recipe.needs:
            self._pip("install", recipe.needs)
        variables = {**recipe.env, **argument.get("env", {})}
        flags = self._architectures(recipe, argument.get("architectures"), variables)
        if recipe.repository:
            self._clone(recipe)
        for command in recipe.prepare:
            self._run(command)
        if recipe.requirements_file:
            self._pip("install", ["-r", recipe.requirements_file])
        self._set_env(variables)
        if recipe.command:
            self._run(" ".join([recipe.command, *flags]).split(" && "))
        else:
            # Without these, pip would keep or reuse the binary that does not work, or replace torch.
            afresh = [] if recipe.with_dependencies else ["--force-reinstall", "--no-deps", "--no-cache-dir"]
            options = dict.fromkeys([*afresh, *recipe.options, *self._words(argument.get("options", ()))])
            self._pip("install", [*options, recipe.requirement or "."])
        if recipe.repository:  # the source folder would shadow the install
            self._run("cd " + "/".join([".."] * (1 + len(PurePosixPath(recipe.directory or "").parts))))

    def _recipe(self, package: Package) -> Rebuild:
        env, scope = self._env, self._scope
        target = Target(env.os, env.arch, env.python, cuda=env.cuda, torch=env.torch, variant=env.variant)
        installed = next(filter(env.version, package.distributions), None)
        module = bare(scope.culprit) if scope.culprit else None
        recipe = package.recipe(target, module=module, distribution=installed, version=scope.package_version)
        if not recipe or package.recipe_needs(target):
            raise LacksFactError
        return recipe

    def _outgrown(self, recipe: Rebuild) -> bool:
        """Say so where the newest source does not, or may not, support the reporter's Python or torch."""
        for fact, name in (("python", "Python"), ("torch", "torch")):
            least, stated = recipe.least.get(fact), getattr(self._env, fact)
            if least and stated and numbers(stated) < numbers(least):
                self._blocks.append(
                    f"Its newest source needs {name} {least} or newer, and you have {stated}. "
                    "Check out an older release, and follow that release's build instructions."
                )
                return True
        if "torch" in recipe.least and not self._env.torch:
            self._afterwards.append(f"With a torch before {recipe.least['torch']}, build an older release instead.")
        return False

    def _architectures(self, recipe: Rebuild, expression: str | None, variables: dict[str, Any]) -> list[str]:
        if expression is None:
            return []
        listed = recipe.architectures(value_of(expression, self._scope))
        if not listed:
            raise LacksFactError
        variables[recipe.architectures_variable or table("installers")["architectures_variable"]] = listed
        return [f"{recipe.architectures_flag}={self.shell.quote(listed)}"] if recipe.architectures_flag else []

    def _clone(self, recipe: Rebuild) -> None:
        folder = str(recipe.repository).rstrip("/").rpartition("/")[2].removesuffix(".git") + "-rebuild"
        options = [*(["--recursive"] if recipe.recursive else []), *(["-b", recipe.ref] if recipe.ref else [])]
        self._run(f"git clone {self.shell.join([*options, str(recipe.repository), folder])}")
        self._run(f"cd {folder}/{recipe.directory}" if recipe.directory else f"cd {folder}")

    def _retry(self, argument: Any) -> None:
        """The reporter's own command is theirs to repeat: it names what we must not."""
        options = self._words(argument.get("options", ())) if isinstance(argument, Mapping) else []
        if self._installer == "uv":
            options = list(filter(None, (table("installers")["uv_options"].get(word, word) for word in options)))
        elif options and self._installer not in (None, "pip", "conda"):
            raise LacksFactError
        extra = f", adding `{self.shell.join(options)}`" if options else ""
        self._blocks.append(f"{'Then run' if self._blocks else 'Run'} your install command again{extra}.")

    def _words(self, argument: Any) -> list[str]:
        templates = [argument] if isinstance(argument, str) else argument
        return [word for template in templates for word in self._fill(template).split()]

    def _fill(self, template: str) -> str:
        text = render(template, self._scope)
        if OPEN in text:
            raise LacksFactError  # a stranger must not choose what a command installs or runs
        if not text or ("None" in text and "None" not in template):
            raise LacksFactError  # an unknown fact that `~` turned into a word
        return bare(text)

    def _add(self, *lines: str) -> None:
        if not self._blocks or not isinstance(self._blocks[-1], Commands):
            self._blocks.append(Commands(self.shell.language, []))
        assert isinstance(self._blocks[-1], Commands)
        self._blocks[-1].lines.extend(lines)
