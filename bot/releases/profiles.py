"""Package profiles: what a cause needs to know in order to be exact for one package."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from bot.found import bare
from bot.releases.compat import COMPAT, Pin
from bot.releases.compat.versions import canonical, cuda_of, dotted, in_span, minor_numbers, numbers, parse
from bot.releases.prebuilt import Prebuilt
from bot.releases.recipes import Rebuild, Recipes
from bot.releases.target import Target
from bot.releases.toolkits import BuiltWith
from bot.releases.wheels import Wheels, choose, frozen
from bot.tables import text_table

__all__ = ["Package", "Packages", "Rebuild"]

_NAMES_TORCH = re.compile(r"(?<![a-z])(py|-D)?torch", re.IGNORECASE)
_AS_WRITTEN = """check gpu_check diagnostic_module namespaces operators library install_guide pins_torch application
    optional platforms backends min_capability cpu_features brings_cuda on_default_index portable_env jobs_variable
    fallback unsupported no_gpu upgrade_fixes_build"""


@dataclass(frozen=True, eq=False)
class Package:
    name: str
    title: str
    """Its name in a sentence."""
    distributions: tuple[str, ...]
    module: str
    modules: tuple[str, ...]
    uses_torch: bool = False
    """It is compiled against torch, or loads something that is."""
    check: str | None = None
    gpu_check: str | None = None
    diagnostic_module: str | None = None
    """Run with `python -m`, it prints why the compiled part does not load."""
    namespaces: tuple[str, ...] = ()
    operators: tuple[str, ...] = ()
    library: str | None = None
    install_guide: str | None = None
    pins_torch: bool = False
    application: bool = False
    """Its release is what the user chose, and torch is only its dependency."""
    optional: bool = False
    """Other libraries import it only because it is installed."""
    platforms: tuple[str, ...] = ()
    """Empty where the project does not say."""
    min_capability: str | None = None
    backends: tuple[str, ...] = ()
    """Empty where the project does not say."""
    cpu_features: tuple[str, ...] = ()
    """The x86 instruction sets that its published binaries need."""
    brings_cuda: bool = False
    """What `wheel_for` names installs the CUDA libraries too, so the machine needs only a driver."""
    rebuild: Rebuild | None = None
    portable_env: Mapping[str, str] = field(default_factory=dict)
    """Build variables that turn off the instructions that only the building processor has."""
    jobs_variable: str | None = None
    fallback: str | None = None
    """A sentence on how programs run without it."""
    unsupported: Mapping[str, str] = field(default_factory=dict)
    """By system, a sentence on what to use instead."""
    no_gpu: Mapping[str, str] = field(default_factory=dict)
    """By system where it runs but cannot use a GPU, a sentence that says so."""
    upgrade_fixes_build: bool = False
    """Its newest wheel serves every back end, so an upgrade is the fix for a missing one."""
    on_default_index: bool = True
    """False when `pip install NAME` finds nothing, or a stranger's package."""
    _prebuilt: Prebuilt = field(default_factory=Prebuilt, repr=False)
    _torch_free: tuple[Wheels, ...] = field(default=(), repr=False)
    _built_with: tuple[BuiltWith, ...] = field(default=(), repr=False)
    _last_python: Mapping[str, str] = field(default_factory=dict, repr=False)
    _recipes: Recipes | None = field(default=None, repr=False)
    _known_bad: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @classmethod
    def from_mapping(cls, data: Mapping[str, Any]) -> "Package":
        """From a profile that has passed schemas/package.schema.json."""
        name = data["name"]
        listed = [module for module in data.get("modules", ()) if not module.endswith("*")]
        own = name.replace("-", "_")
        module = data.get("module", own if own in listed or not listed else listed[0])
        prebuilt = Prebuilt.from_mapping(data)
        recipes = Recipes.from_mapping(data["rebuild"]) if "rebuild" in data else None
        return cls(
            name=name,
            title=data.get("title", name),
            distributions=tuple(dict.fromkeys((name, *data.get("distributions", ())))),
            module=module,
            modules=tuple(data.get("modules", (module.partition(".")[0],))),
            uses_torch=data.get("uses_torch", bool(prebuilt.wheels) or _shows_torch(data)),
            rebuild=recipes.plain if recipes else None,
            _prebuilt=prebuilt,
            _torch_free=tuple(w for w in Wheels.listed(data) if not w.torch and w.version not in prebuilt.bad),
            _recipes=recipes,
            _built_with=BuiltWith.listed(data),
            _last_python=data.get("last_python", {}),
            _known_bad=tuple((entry["versions"], entry["why"]) for entry in data.get("known_bad", ())),
            **frozen({key: data[key] for key in _AS_WRITTEN.split() if key in data}),
        )

    def _settled(self, target: Target) -> Target:
        """The target as this package sees it. Without Metal kernels it runs on a Mac's processor."""
        target = target.completed(follows_torch=self.uses_torch)
        if target.backend == "metal" and self.backends and "metal" not in self.backends:
            return replace(target, backend="cpu")
        return target

    def supports(self, target: Target) -> bool:
        """False where the profile rules out this system or back end."""
        target = self._settled(target)
        facts = ((target.os, self.platforms), (target.backend, self.backends))
        return all(fact in stated for fact, stated in facts if fact and stated)

    def wheel_for(self, target: Target) -> Pin | None:
        """The published binary that fits. None too where the choice hangs on a fact, which `wheel_needs` names."""
        choice = self._wheel(target)
        return choice if isinstance(choice, Pin) else None

    def wheel_needs(self, target: Target) -> str | None:
        """`backend`, `cuda`, `python` or `torch`."""
        choice = self._wheel(target)
        return choice if isinstance(choice, str) else None

    def _wheel(self, target: Target) -> Pin | str | None:
        if not self.supports(target):
            return None
        settled = self._settled(target)
        by_torch = self._prebuilt.choose(settled)
        if isinstance(by_torch, Pin):
            return by_torch
        choice = choose(self.name, self._torch_free, settled)
        if choice == "cuda" and self.brings_cuda and not settled.cuda:
            # Only the driver counts, and this CUDA runs on the most of them.
            broadest = dotted(cuda_of(text_table("cuda_libraries")["broadest_build"]))
            return choose(self.name, self._torch_free, replace(settled, cuda=broadest))
        if not choice and not by_torch and settled.backend == "metal":
            return choose(self.name, self._torch_free, replace(settled, backend="cpu"))
        return choice or by_torch

    def recipe(
        self, target: Target, *, module: str | None = None, distribution: str | None = None, version: str | None = None
    ) -> Rebuild | None:
        """`rebuild` for this machine and the installed `distribution` and `version`, so that it builds `module`."""
        if not self._recipes or not self.supports(target):
            return None
        release = installed if (installed := parse(version)) and installed.official else None
        if self._recipes.tag and self.uses_torch and not self.application:
            # The installed release may be the very one that does not go with this torch.
            torch = parse(target.torch)
            release = parse(self.release_for(torch.minor)) if torch else release
        recipe = self._recipes.recipe(self._settled(target), module, distribution, release)
        return recipe.with_needs(COMPAT.build_needs(target.torch)) if recipe and self.uses_torch else recipe

    def recipe_needs(self, target: Target) -> str | None:
        """`backend` where that is not known and `recipe` would therefore leave the GPU out."""
        varies = self._recipes and self._recipes.varies_by_backend and not self.uses_torch
        return "backend" if varies and not self._settled(target).backend else None

    def built_with(self, version: object) -> BuiltWith | None:
        """The CUDA and cuDNN that this release's GPU build needs."""
        return next((entry for entry in self._built_with if entry.covers(version)), None)

    def requirement_for(self, cuda: object = None, cudnn: object = None) -> str | None:
        """The releases that run with the CUDA and cuDNN that are there."""
        fitting = (entry.requirement for entry in self._built_with if entry.runs_with(cuda, cudnn))
        return next(filter(None, fitting), None) if numbers(cuda) or numbers(cudnn) else None

    def last_python(self, version: object) -> str | None:
        """The newest Python that this release has wheels for."""
        minor = minor_numbers(version)
        return next((python for span, python in self._last_python.items() if minor and in_span(span, minor)), None)

    def known_bad(self, version: object) -> str | None:
        """What is wrong with this release, if its profile knows."""
        parsed = parse(version)
        if not parsed or not parsed.official:
            return None
        return next((why for versions, why in self._known_bad if parsed.public in versions.split(",")), None)

    def pin(
        self,
        torch: object,
        variant: object = None,
        os: object = None,
        arch: object = None,
        python: object = None,
        cxx11: bool | None = None,
    ) -> Pin | None:
        """The prebuilt release that fits this torch, which stays as it is."""
        return self._prebuilt.pin(torch, variant, os, arch, python, cxx11)

    def with_torch(
        self,
        torch: object,
        variant: object = None,
        os: object = None,
        arch: object = None,
        python: object = None,
        cxx11: bool | None = None,
    ) -> Pin | None:
        """The official torch of this minor and the release that fits it, for a fresh environment.

        With no torch, the newest such pair. `cxx11` describes the torch that is being left, so it has no effect.
        """
        return self._prebuilt.with_torch(torch, variant, os, arch, python)

    def release_for(self, torch: object) -> str | None:
        """As `compat.release_for`, but also from the profile's own `wheels`."""
        return self._prebuilt.release_for(torch)

    def torch_for(self, version: object) -> str | None:
        return self._prebuilt.torch_for(version)

    def pairs(self, version: object, torch: object) -> bool | None:
        return self._prebuilt.pairs(version, torch)

    def rebuild_for(self, torch: object, variant: object = None) -> Rebuild | None:
        """`rebuild`, at the tag that goes with this torch and with the command for a CPU-only one."""
        parsed = parse(torch)
        release = parse(self.release_for(parsed.minor)) if parsed else None
        cpu = (variant or (parsed and parsed.variant)) == "cpu"
        return self._recipes.at(self._recipes.plain, release, cpu) if self._recipes else None


def _shows_torch(data: Mapping[str, Any]) -> bool:
    rebuild = data.get("rebuild", {})
    texts = (data["name"], data.get("check"), data.get("modules"), rebuild)
    tied = any(data.get(key) for key in ("releases", "operators", "pins_torch")) or "cpu_command" in rebuild
    return tied or bool(_NAMES_TORCH.search(str(texts)))


class Packages:
    """Profiles by what a log shows of them. A later profile replaces an earlier one of the same name."""

    def __init__(self, profiles: Iterable[Package]) -> None:
        self._given = tuple(profiles)

    @cached_property
    def profiles(self) -> tuple[Package, ...]:
        """Worked out on first use, since names need `packaging` and most reports name no package."""
        latest: dict[str, Package] = {}
        for profile in self._given:
            latest.pop(canonical(profile.name), None)
            latest[canonical(profile.name)] = profile
        return tuple(latest.values())

    @cached_property
    def _names(self) -> dict[str, Package]:
        others = {canonical(name): each for each in self.profiles for name in each.distributions}
        return others | {canonical(each.name): each for each in self.profiles}

    @cached_property
    def _modules(self) -> dict[str, Package]:
        return {module: each for each in self.profiles for module in each.modules}

    @cached_property
    def _namespaces(self) -> dict[str, Package]:
        return {namespace: each for each in self.profiles for namespace in each.namespaces}

    @cached_property
    def _operators(self) -> dict[str, Package]:
        return {operator: each for each in self.profiles for operator in each.operators}

    def by_name(self, distribution: object) -> Package | None:
        return self._names.get(canonical(distribution)) if distribution else None

    def by_module(self, module: object) -> Package | None:
        """By a module's name, dotted or not, or a library's file name. `fbgemm_gpu_*` in a profile is a prefix."""
        stem = str(module).partition(".")[0]
        prefixes = [name for name in self._modules if name.endswith("*") and stem.startswith(name[:-1])]
        return self._modules.get(stem) or self._modules.get(max(prefixes, key=len, default=""))

    @staticmethod
    def providers(module: object) -> list[str]:
        """The trusted projects that may install this module, with or without a profile."""
        from bot.releases import trusted  # it imports `packaging`

        return trusted.likely_providers(bare(module)) if isinstance(module, str) else []

    def by_namespace(self, namespace: object) -> Package | None:
        return self._namespaces.get(str(namespace).partition("::")[0])

    def by_operator(self, namespace: object) -> Package | None:
        return self._operators.get(str(namespace).partition("::")[0])
