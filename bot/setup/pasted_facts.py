"""The probe's block, as a reporter pasted it. It is a stranger's text: what does not have its exact form is dropped."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.found import bare, found
from bot.releases.compat.versions import canonical
from bot.setup.observation import Observation, SeenDistribution, TriedImport

_MOST_IMPORTS = 10
_NUMBER, _NAME, _MODULE = r"\d{1,5}(\.\d{1,5}){0,3}", r"[A-Za-z0-9][\w.-]{0,99}", r"\w{1,99}(\.\w{1,99}){0,9}"
_FLAGS = ("managed", "container", "root", "wsl", "jetson")
_FORMS = {
    **dict.fromkeys(("distro_version", "macos", "glibc", "driver", "driver_cuda", "toolkit"), _NUMBER),
    **dict.fromkeys(_FLAGS, "yes"),
    **dict.fromkeys(("executable", "site"), ".{1,300}"),  # checked where they would enter a command
    "python": r"3\.\d\d?\.\d\d?((a|b|rc)\d)?",
    "command": "python3?",
    "home": "venv|conda|system|nix",
    "manager": "pip|uv-pip|uv-project|uv-tool|poetry|pdm|pixi|pipx|conda",
    "os": "linux|macos|windows",
    "distro": r"[\w -]{1,80}",
    "arch": r"\w{1,10}",
    "bits": "32|64",
    "vendor": "nvidia|amd",
    "gpus": r"[\w ,.()-]{1,200}",
    "capabilities": r"\d\d?\.\d( \d\d?\.\d){0,7}",
    "variant": r"cpu|xpu|cu\d{2,3}|rocm\d(\.\d{1,2}){1,2}",
    "abi": "cxx11|old",
}
_FAULT_FORMS = {
    "kind": "overlap|launcher|missing|changed|shadow|stale-pip|foreign-pip",
    "name": f"({_NAME})?",
    "file": ".{1,300}",
    "module": _MODULE,
    "other": ".{0,300}",
    "count": r"\d{1,6}",
}


def read_block(text: str, source: str) -> Observation | None:
    facts: dict[str, Any] = {}
    installed: dict[str, SeenDistribution] = {}
    faults: list[dict[str, str]] = []
    imports: list[TriedImport] = []
    for line in (row.lstrip("> \t").rstrip() for row in bare(text).split("\n")):
        key, _, value = line.partition(": ")
        if line.startswith("|") and imports:
            imports[-1] = replace(imports[-1], output=f"{imports[-1].output}\n{line[2:]}".lstrip("\n"))
        elif key == "hidden" and imports:
            imports[-1] = replace(imports[-1], hidden=value)
        elif key == "import" and _fits(f"{_MODULE} (works|degraded|fails|crashes|hangs)", value):
            imports.append(TriedImport(*value.split()))
        elif key == "installed" or ("==" in line and not value):  # a terminal may have wrapped the row
            pairs = (word.split("==") for word in line.split() if _fits(rf"{_NAME}==[\w.+!-]{{1,60}}", word))
            installed |= {canonical(name): SeenDistribution(canonical(name), found(version)) for name, version in pairs}
        elif key == "fault":
            faults += _fault(value)
        elif key in _FORMS and _fits(_FORMS[key], value):
            facts[key] = True if key in _FLAGS else value
    if not {"python", "os", "manager", "home"} <= facts.keys():
        return None
    tried = tuple(imports[:_MOST_IMPORTS])
    in_use = tuple(each.module for each in tried)
    return Observation(facts, installed, tuple(faults[:10]), tried, pasted_in=source, in_use=in_use)


def _fault(text: str) -> list[dict[str, str]]:
    with suppress(ValueError, RecursionError, AttributeError):
        fault = {key: str(value) for key, value in json.loads(text).items() if key in _FAULT_FORMS}
        if {"kind", "name", "file"} <= fault.keys() and all(_fits(_FAULT_FORMS[key], fault[key]) for key in fault):
            return [fault] if fault["kind"] != "shadow" or _is_a_module_here(fault) else []
    return []


def _is_a_module_here(fault: dict[str, str]) -> bool:
    """The fix renames this file, so it can be nothing but that module in the present folder."""
    return "module" in fault and fault["file"] in (fault["module"], f"{fault['module']}.py")


def _fits(form: str, text: str) -> bool:
    return re.fullmatch(form, text, re.ASCII) is not None
