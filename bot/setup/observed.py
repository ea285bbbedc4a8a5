"""An observation as the facts that conditions see, and as the Setup that a fix has to fit. It outranks any text."""

import shlex
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from bot.found import bare, found, plain_path
from bot.releases.compat.versions import canonical
from bot.releases.specs import project_of, read_requirement
from bot.setup.model import KEEP_THEIR_ENVIRONMENT, Installed, Interpreter, Request, Setup
from bot.setup.observation import USUAL_FILE, Observation
from bot.tables import table

_AS_SEEN = ("os", "python", "arch", "bits", "macos", "glibc", "driver", "driver_cuda", "toolkit", "variant", "root")
# What a report may state and the probe's own facts replace.
_SUPERSEDED = ("python_digits", "torch_cuda", "torch_rocm", "torch_without_cuda", "distro_codename", "cuda")
_INSTALLERS = {"uv-pip": "uv", "uv-project": "uv", "uv-tool": "uv", "poetry": "poetry", "pdm": "pdm"}


class Observed:
    def __init__(self, observation: Observation) -> None:
        self.observation = observation
        self._is_local = observation.pasted_in is None

    def states(self, fact: str) -> bool:
        """Whether the probe settles this fact, if only by finding that there is no such thing."""
        return fact in self.facts or fact.startswith("version of ")

    @cached_property
    def facts(self) -> Mapping[str, Any]:
        seen, installed = self.observation.facts, self.observation.installed
        names = (seen.get("distro") or "").split()
        systems = table("managers")["systems"]
        system: dict[str, str] = next((systems[name] for name in names if name in systems), {})
        facts = {fact: seen.get(fact) or None for fact in (*_AS_SEEN, *_SUPERSEDED)}
        facts |= {f"version of {name}": found(each.version) for name, each in installed.items()}
        facts |= {
            "torch": found(installed["torch"].version) if "torch" in installed else None,
            "cxx11": {"cxx11": True, "old": False}.get(seen.get("abi") or ""),
            "distro": system.get("family"),
            "distro_name": system.get("name") if names and names[0] in systems else None,
            "distro_version": seen.get("distro_version"),
            "conda": seen["home"] == "conda",
            "venv": seen["home"] == "venv",
            "nix": seen["home"] == "nix",
            "site": found(seen.get("site")),
            **{fact: bool(seen.get(fact)) for fact in ("container", "wsl", "jetson")},
        }
        # Without a driver the probe cannot see a GPU, so what the report says of one stands.
        if seen.get("gpus"):
            facts["gpu"] = found(seen["gpus"].split(", "))
        if seen.get("capabilities"):
            facts["capabilities"] = seen["capabilities"].split()
        if seen.get("vendor"):
            facts["vendor"] = seen["vendor"]
        if installer := _INSTALLERS.get(seen["manager"]):
            facts["installer"] = installer
        return facts

    @cached_property
    def requirements(self) -> Mapping[str, tuple[str, ...]]:
        """What each distribution requires here: by this Python's markers, with the extras that others ask of it."""
        installed, markers = self.observation.installed, self.observation.markers
        needs: dict[str, dict[str, None]] = {name: {} for name in installed}
        waiting = [(name, "") for name in installed]
        done = set(waiting)
        while waiting:
            name, extra = waiting.pop()
            # Most lines are for extras, and parsing them all would take longer than the probe.
            for text in (
                text for text in installed[name].requires if ("extra" in text.partition(";")[2]) <= bool(extra)
            ):
                need = read_requirement(text)
                if not need or need.url or (need.marker and not _holds(need.marker, {**markers, "extra": extra})):
                    continue
                project = canonical(need.name)
                if project != name:
                    needs[name][project + ",".join(sorted(map(str, need.specifier), key=lambda b: b[0] == "<"))] = None
                fresh = {(project, each) for each in need.extras if project in installed} - done
                waiting += fresh
                done |= fresh
        return {name: tuple(each) for name, each in needs.items()}

    def over(self, setup: Setup) -> Setup:
        """`setup` was read with these facts already; this adds what only the probe knows."""
        return replace(
            setup,
            interpreter=self._interpreter(setup.interpreter),
            terminal=replace(setup.terminal, outside_container=False),
            installed=self._installed,
            complete=True,
            request=self._request(setup.request),
            in_use=tuple(dict.fromkeys((*setup.in_use, *found(self.observation.in_use)))),
            sources={fact: "observed" if fact in self.facts else source for fact, source in setup.sources.items()},
        )

    @cached_property
    def _installed(self) -> Mapping[str, Installed]:
        installed = {
            name: Installed(name, each.version, requires=self.requirements[name], source="observed")
            if self._is_local
            else Installed(found(name), each.version if type(each.version) is str else None)
            for name, each in self.observation.installed.items()
        }
        listed = self.observation.groups if self.observation.facts["manager"] in KEEP_THEIR_ENVIRONMENT else {}
        for name, each in self.observation.installed.items():
            groups = listed.get(name, ())
            installed[name] = replace(
                installed[name], modules=each.modules, installer=each.installer, direct=each.direct, groups=groups
            )
        if "torch" in installed:
            build, cxx11 = self.facts["variant"], self.facts["cxx11"]
            installed["torch"] = replace(installed["torch"], name="torch", build=build, cxx11=cxx11)
        return installed

    def _request(self, stated: Request) -> Request:
        """With the lines of its requirements file, so that a fix changes that too."""
        file = stated.file or plain_path(USUAL_FILE)
        lines = self.observation.requirement_files.get(bare(file or ""))
        listed = {project_of(line): found(line) for line in lines or ()}
        # A file that the log does not name counts only if this environment was made from it.
        made_from_it = not stated.requirements and listed.keys() <= self.observation.installed.keys()
        return replace(stated, file=file, listed=listed) if listed and (stated.file or made_from_it) else stated

    def _interpreter(self, stated: Interpreter) -> Interpreter:
        seen = self.observation.facts
        manager = seen["manager"]
        # The report may show a project that the probe, run elsewhere, could not see; or a taste for uv.
        if (manager in ("pip", "uv-pip") and stated.manager in KEEP_THEIR_ENVIRONMENT) or (
            manager == "pip" and stated.manager == "uv-pip"
        ):
            manager = stated.manager
        return replace(
            stated,
            manager=manager,
            home="application" if stated.home == "application" else seen["home"],
            executable=None if seen.get("command") else self._path(seen.get("executable") or "") or stated.executable,
            command=seen.get("command") or "python",
            has_pip="pip" in self.observation.installed,
            externally_managed=bool(seen.get("managed")),
        )

    def _path(self, executable: str) -> str | None:
        if not self._is_local:
            # The probe hides the user's name, and a path with that stand-in leads nowhere.
            return None if {"user", "host"} & set(executable.replace("\\", "/").split("/")) else plain_path(executable)
        if self.observation.facts["os"] == "windows":
            return f'& "{executable}"' if " " in executable else executable
        path = Path(executable)
        is_inside = path.is_relative_to(Path.cwd()) and path.parent != Path.cwd() != Path("/")
        return shlex.quote(str(path.relative_to(Path.cwd()) if is_inside else path))


def _holds(marker: Any, values: dict[str, str]) -> bool:
    try:
        return bool(marker.evaluate(values))
    except (ValueError, KeyError):  # it compares what cannot be compared, such as a kernel's release
        return False
