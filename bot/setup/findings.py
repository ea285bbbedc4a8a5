"""The faults in an observation, as far as they show without importing anything."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from bot.releases import trusted
from bot.releases.compat import cuda, torch_builds
from bot.releases.compat.versions import cuda_of, dotted
from bot.releases.specs import admits, narrowest, project_of
from bot.setup.observation import Finding, Observation
from bot.setup.observed import Observed

_INSTALLED_FRAME = re.compile(r'File "[^"]*-packages[/\\](\w+)[/\\]')
_OUTSIDE = ("shadow", "launcher")  # faults that leave the package's own files alone
TRUE_METADATA = ("pip", "uv", "poetry", "pdm")  # conda and the system's packagers keep requirements of their own


def findings(observed: Observed) -> list[Finding]:
    seen = observed.observation
    found = [*_impostors(seen), *(_of_files(fault, observed) for fault in seen.faults)]
    if seen.pasted_in is None:
        from bot.setup.misfits import misfits

        found += [*_leftovers(seen), *misfits(seen)]
    # A distribution whose files are in disorder has that one fault, whatever else follows from it.
    settled: list[Finding] = []
    for finding in found:
        if not any(set(finding.involves) <= set(other.involves) for other in settled if other.kind not in _OUTSIDE):
            settled.append(finding)
    for finding in _unmet(observed):
        dependent = finding.details["culprit"]
        about_it = {other.kind for other in settled if dependent in other.involves}
        same = {"torch": "other-torch", "numpy": "other-numpy"}.get(" ".join(finding.involves[1:]))
        if not about_it & {"overlap", "impostor", same}:
            settled.append(finding)
    return [*settled, *_of_the_gpu(observed)]


def _of_files(fault: Mapping[str, Any], observed: Observed) -> Finding:
    seen = observed.observation
    kind, name, file = fault["kind"], fault["name"], fault["file"]
    other, more = fault.get("other", ""), int(fault.get("count", 1)) - 1
    files = f"{file} and {more} more of its files" if more else file
    if kind == "overlap":
        # Where a program that uses the shared folder fails, the files on top are not those that it needs.
        fails = any(file.startswith(module.partition(".")[0]) for module in seen.in_use)
        keep, drop = sorted(
            (other, name) if fails else (name, other), key=lambda each: _claim(each, observed), reverse=True
        )
        kind = "cuda-overlap" if keep.startswith("nvidia-") and drop.startswith("nvidia-") else kind
        version = seen.installed[keep].version if keep in seen.installed else ""
        details = {"culprit": keep, "other": drop, "release": version}
        return Finding(kind, f"{name} and {other} both own {file}", details, (keep, drop))
    if kind == "shadow":
        module, path = fault.get("module", ""), PurePath(file.replace("\\", "/"))
        renamed = file.removesuffix(path.name) + f"my_{path.name}"
        details = {"module": module, "file": file, "renamed": renamed}
        return Finding(kind, f"{file} is found before {name or 'the standard library'}", details, (name, module))
    if kind == "launcher":
        text = f"{file} starts {other}, which is gone" if other else f"{file} is missing"
        return Finding(kind, text, {"culprit": name, "program": PurePath(file.replace("\\", "/")).stem}, (name,))
    if kind.endswith("pip"):
        return Finding(kind, f"{file} runs {other}", {"culprit": "pip"}, ("pip",))
    state = "missing" if kind == "missing" else "not as it was installed"
    return Finding(kind, f"{name}: {files}: {state}", {"culprit": name}, (name,))


def _claim(name: str, observed: Observed) -> tuple[bool, ...]:
    """How good a reason there is to keep this one of two that own the same files. At a tie, the first stays."""
    needs = observed.requirements
    for_the_gpu = bool(re.search(r"-(gpu|cuda\w*)$", name))
    return (
        not trusted.is_impostor(name),
        name in map(project_of, needs.get("torch", ())),
        for_the_gpu == (observed.facts.get("vendor") == "nvidia") or not re.search("onnx|flow|faiss|paddle", name),
        "contrib" in name,
        any(name == project_of(need) for each in needs.values() for need in each),
        trusted.is_well_known(name),
    )


def _impostors(seen: Observation) -> Iterator[Finding]:
    """A namesake is a fault only where importing it fails."""
    for tried in seen.imports:
        for name in trusted.impostor_of(tried.module) if tried.outcome == "fails" else ():
            if name in seen.installed and (meant := trusted.meant_by(name)) and meant not in seen.installed:
                text = f"import {tried.module} fails, and {name} is installed in place of {meant}"
                yield Finding("impostor", text, {"culprit": meant, "other": name}, (name, tried.module))


def _leftovers(seen: Observation) -> Iterator[Finding]:
    """A package that fails in a folder of which no installer has a record."""
    if all(each.modules or each.installer in TRUE_METADATA for each in seen.installed.values()):
        for tried in seen.imports:
            last = _INSTALLED_FRAME.findall(tried.output)[-1:] if tried.outcome == "fails" else []
            for module in (module for module in last if not seen.owners(module)):
                yield Finding("leftover", f"no distribution has {module} on record", {"culprit": module}, (module,))


def _unmet(observed: Observed) -> Iterator[Finding]:
    installed = observed.observation.installed
    for name, needs in observed.requirements.items():
        if installed[name].installer not in TRUE_METADATA:
            continue
        unmet: dict[str, list[str]] = {}
        for need in needs:
            project = project_of(need)
            if project not in installed and not _has_a_stand_in(project, observed.observation):
                unmet.setdefault("absent", []).append(need)
            elif project in installed and admits(need, installed[project].version) is False:
                kind = "unmet-torch" if project == "torch" else "unmet-cuda" if "nvidia-" in project else "unmet"
                unmet.setdefault(kind, []).append(need)
        for kind, wanted in unmet.items():
            projects = tuple(dict.fromkeys(map(project_of, wanted)))
            have = ", ".join(f"{each} {installed[each].version}" for each in projects if each in installed)
            text = f"{name} {installed[name].version} requires {', '.join(wanted)}; installed: {have or 'none of that'}"
            for_all = " ".join(_for_all(need, observed) for need in wanted)
            details = {"culprit": name, "needs": for_all, "others": ", ".join(projects)}
            yield Finding(kind, text, details, (name, *projects))


def _for_all(need: str, observed: Observed) -> str:
    """With the bounds that the other distributions put on that project, if some release can be within them all."""
    project = project_of(need)
    every = [each for needs in observed.requirements.values() for each in needs if project_of(each) == project]
    return narrowest(every) or need


def _has_a_stand_in(project: str, seen: Observation) -> bool:
    """Another distribution of the same module, as opencv-python-headless is for opencv-python."""
    module = trusted.module_of(project) or project.replace("-", "_")
    owners = (each for each in seen.installed.values() if module in each.modules)
    return any(not trusted.is_impostor(each.name) for each in owners)


def _of_the_gpu(observed: Observed) -> Iterator[Finding]:
    facts = observed.facts
    variant, driver = facts["variant"], facts["driver"] or facts["driver_cuda"]
    if not (built := cuda_of(variant)) or not driver or not facts["torch"] or facts["jetson"]:
        return
    torch = f"torch {facts['torch']} for CUDA {dotted(built)}"
    release = torch_builds.torch_release(facts["torch"])
    kernels = torch_builds.torch_architectures(release, variant, facts["arch"]) if release else ()
    gpus = facts.get("capabilities", ())
    if not cuda.driver_runs(driver, built, facts["os"]):
        details = {"built": dotted(built), "least": cuda.min_driver(dotted(built), facts["os"]) or ""}
        yield Finding("driver", f"{torch} is installed, and the driver is {driver}", details, ("torch",))
    # An old card for the display beside one for computing is no fault.
    elif kernels and gpus and not any(torch_builds.has_kernels(kernels, cuda.capability_numbers(gpu)) for gpu in gpus):
        text = f"{torch} has no kernels for compute capability {gpus[-1]}"
        yield Finding("kernels", text, {"capability": gpus[-1]}, ("torch",))
