"""Environments that nothing keeps in step with a lock: pip and `uv pip` change them directly."""

from collections.abc import Sequence
from typing import ClassVar

from bot.fixes.actions import Action, Amend, Install, LimitBuild, NewEnvironment, Run, Say, Uninstall
from bot.fixes.managers import requirements_file
from bot.fixes.managers.base import FRESH, Manager
from bot.fixes.model import Again, BreaksRuleError, Command, Step
from bot.fixes.wording import listed

_LIMITS = "build-limits.txt"
_ONLY_WHEELS: tuple[str, ...] = ("--only-binary", ":all:")
_IMAGE_VENV = "/opt/venv"


class Pip(Manager):
    """A venv, active or run by its path, or an application's own Python."""

    constraint_variables: tuple[str, ...] = ("PIP_BUILD_CONSTRAINT", "PIP_CONSTRAINT")  # older pip reads the second
    for_wheels: ClassVar = {"only": _ONLY_WHEELS, "first": ("--prefer-binary",)}

    def pip(self, verb: str, words: Sequence[str]) -> list[Step]:
        return [self.call(f"{self.python} -m pip {verb}", *words)]

    def prepared(self, actions: Sequence[Action]) -> Sequence[Action]:
        first = _first_change(actions)
        if self.name != "pip" or self.interpreter.has_pip or first is None:
            return actions
        places = (
            place for place, action in enumerate(actions) if isinstance(action, Run) and "ensurepip" in str(action)
        )
        ensured = next(places, None)
        if ensured is None:
            return [*actions[:first], Run.anywhere("python -m ensurepip --upgrade"), *actions[first:]]
        if ensured < first:
            return actions
        # Another cause's fix brings pip. It has to come first, with its own words.
        start = ensured - isinstance(actions[ensured - 1], Say)
        return [*actions[start : ensured + 1], *actions[:start], *actions[ensured + 1 :]]

    def advice(self, actions: Sequence[Action]) -> list[str]:
        interpreter, notes = self.interpreter, requirements_file.advice(actions, self.setup.request)
        if interpreter.home == "application" and not interpreter.executable:
            notes.append("Do this with the application's own Python, which need not be the one on your `PATH`.")
        elif (interpreter.executable or "").startswith(".\\python_embeded"):
            notes.append("Run it in the folder that holds `python_embeded`.")
        return notes

    def install(self, install: Install) -> list[Step]:
        installs = self.pip_installs(install, self.options(install.flags()))
        steps = [step for words in installs for step in self.pip("install", words)]
        return [*steps, *requirements_file.keeping(install, self.setup.request)]

    def amend(self, amend: Amend) -> list[Step]:
        binary = self.for_wheels[amend.wheels] if amend.wheels else ()
        if amend.wheels == "first" and amend.compiled and binary == _ONLY_WHEELS:
            binary = ("--only-binary", amend.compiled)  # the others may be pure Python without a wheel
        if edit := requirements_file.amending(amend, self.setup.request):
            return [edit, Again(self.shell.join(binary))]
        if amend.others is not None and (amend.requirements or amend.others):
            return self.pip("install", [*binary, *amend.others, *amend.requirements])
        if not amend.replaced:
            return [Again(self.shell.join([*binary, *amend.requirements]))]
        steps = self.pip("install", [*binary, *amend.requirements]) if amend.requirements else []
        rest = f"{'Then leave' if steps else 'Leave'} {listed(amend.replaced)} out of what you install."
        return [*steps, Say(rest)]

    def uninstall(self, uninstall: Uninstall) -> list[Step]:
        return self.pip("uninstall", ["-y", *uninstall.names, *uninstall.perhaps])

    def limit_build(self, limit: LimitBuild, folder: str = "") -> list[Step]:
        lines = "\\n".join(limit.limits)
        write = self.run(f"python -c \"open('{_LIMITS}', 'w').write('{lines}')\"")
        return [
            write,
            *(self.shell.set_variable(name, folder + _LIMITS) for name in self.constraint_variables),
            Again(),
        ]

    def new_environment(self, new: NewEnvironment) -> list[Step]:
        shell, shared = self.shell, " --system-site-packages" * new.keeps_system_packages
        if shell.kind == "notebook" or (new.python and shell.kind == "dockerfile"):
            raise BreaksRuleError(1, "the kernel or the base image chooses the interpreter")
        if self.interpreter.home == "application":
            raise BreaksRuleError(1, "the application would go on using its own Python")
        if shell.kind == "dockerfile":
            made = shell.run(self.make_venv(_IMAGE_VENV, None) + shared)
            return [made, shell.line(f'ENV PATH="{_IMAGE_VENV}/bin:$PATH"')]
        enter = f".\\{FRESH}\\Scripts\\activate" if shell.windows else f". {FRESH}/bin/activate"
        return [shell.run(self.make_venv(FRESH, new.python) + shared), shell.run(enter)]

    def make_venv(self, folder: str, python: str | None) -> str:
        if self.shell.windows:
            return f"py -{python} -m venv {folder}" if python else f"python -m venv {folder}"
        return f"python{python or 3} -m venv {folder}"


class UvPip(Pip):
    """Its environments have no pip."""

    name = "uv"
    constraint_variables = ("UV_BUILD_CONSTRAINT",)
    for_wheels: ClassVar = {"only": _ONLY_WHEELS, "first": _ONLY_WHEELS}

    def pip(self, verb: str, words: Sequence[str]) -> list[Step]:
        return [self.call(f"uv pip {verb}{self._where}", *(word for word in words if word != "-y"))]

    def adapted(self, command: str) -> str:
        if command.startswith(tuple(f"python -m pip {verb}" for verb in ("list", "check", "show"))):
            return f"uv {command.removeprefix('python -m ')}{self._where}"
        return super().adapted(command)

    def make_venv(self, folder: str, python: str | None) -> str:
        return f"uv venv {folder}" + (f" --python {python}" if python else "")

    @property
    def _where(self) -> str:
        if self.interpreter.executable:
            return f" --python {self.python}"
        bare_machine = self.interpreter.home is None and self.shell.kind in ("dockerfile", "notebook")
        return " --system" * (bare_machine or self.interpreter.home == "system")


class Notebook(Pip):
    @property
    def python(self) -> str:
        is_hosted = self.shell.root and self.interpreter.home in (None, "system")  # as on Colab, with one Python
        return "python" if is_hosted else "{__import__('sys').executable}"

    def pip(self, verb: str, words: Sequence[str]) -> list[Step]:
        return [Command(f"%pip {verb} {self.shell.join(words)}", "python")]  # the magic picks the kernel's Python

    def advice(self, actions: Sequence[Action]) -> list[str]:
        return ["Restart the notebook's kernel afterwards."]


class SystemPython(Pip):
    """pip refuses it (PEP 668). A venv on top of it keeps the packages that work."""

    def prepared(self, actions: Sequence[Action]) -> Sequence[Action]:
        first = _first_change(actions)
        if first is None:
            return actions
        return [*actions[:first], NewEnvironment(keeps_system_packages=True), *actions[first:]]

    def pip(self, verb: str, words: Sequence[str]) -> list[Step]:
        raise BreaksRuleError(2, "the system's package manager owns this Python")

    def make_venv(self, folder: str, python: str | None) -> str:
        maker = UvPip if self.interpreter.manager == "uv-pip" else Pip
        return maker(self.setup).make_venv(folder, python)


class Nix(Pip):
    def pip(self, verb: str, words: Sequence[str]) -> list[Step]:
        names = listed([word for word in words if word[0].isalpha() and "://" not in word])
        change = f"have {names}" if verb == "install" else f"leave out {names}"
        return [Say(f"pip cannot change the Nix store, so {change} in your Nix configuration.")]


def _first_change(actions: Sequence[Action]) -> int | None:
    """Where the packages of the present environment are first changed."""
    for place, action in enumerate(actions):
        if isinstance(action, NewEnvironment):
            return None
        if isinstance(action, Install | Amend | Uninstall):
            return place
    return None
