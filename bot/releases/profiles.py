"""Package profiles: what a cause needs to know in order to be exact for one package."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from bot.releases.compat import Pin
from bot.releases.compat.cuda import capability_numbers
from bot.releases.compat.pairing import canonical
from bot.releases.compat.versions import dotted, in_span, parse
from bot.releases.prebuilt import Prebuilt, frozen


@dataclass(frozen=True)
class Rebuild:
    """How to compile a package against the installed torch: from `requirement`, or in a clone of `repository`."""

    requirement: str | None = None
    repository: str | None = None
    ref: str | None = None
    directory: str | None = None
    recursive: bool = False
    env: Mapping[str, str] = field(default_factory=dict, hash=False)
    options: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    least: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The oldest `python` and `torch` that the newest source works with."""
    command: str | None = None
    guide: str | None = None
    architectures_variable: str | None = None
    architectures_flag: str | None = None
    architectures_style: str = "8.0;9.0"
    architectures_known: tuple[str, ...] = ()

    def architectures(self, capabilities: Iterable[object] | str | None) -> str | None:
        """A GPU list as this build wants it, for `architectures_variable` or `architectures_flag`."""
        listed = capabilities.replace(";", " ").split() if isinstance(capabilities, str) else capabilities or ()
        wanted = [found for found in map(capability_numbers, listed) if found]
        if known := list(map(capability_numbers, self.architectures_known)):
            # Such a build ignores other values. Kernels for an older GPU of the same generation run.
            wanted = [max((each for each in known if each[0] == gpu[0] and each <= gpu), default=()) for gpu in wanted]
        text = ";".join(dict.fromkeys(dotted(gpu) for gpu in wanted if gpu))
        return (text if "." in self.architectures_style else text.replace(".", "")) or None


@dataclass(frozen=True, eq=False)
class Package:
    name: str
    distributions: tuple[str, ...]
    module: str
    modules: tuple[str, ...]
    check: str | None = None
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
    rebuild: Rebuild | None = None
    on_default_index: bool = True
    """False when `pip install NAME` finds nothing, or a stranger's package."""
    _prebuilt: Prebuilt = field(default_factory=Prebuilt, repr=False)
    _known_bad: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    _tag: str | None = field(default=None, repr=False)
    _cpu_commands: tuple[tuple[str, str], ...] = field(default=(), repr=False)

    @classmethod
    def from_mapping(cls, data: Mapping[str, Any]) -> "Package":
        """From a profile that has passed schemas/package.schema.json."""
        name = data["name"]
        listed = [module for module in data.get("modules", ()) if not module.endswith("*")]
        own = name.replace("-", "_")
        module = data.get("module", own if own in listed or not listed else listed[0])
        rebuild = frozen(data.get("rebuild", {}))
        tag, cpu_commands = rebuild.pop("tag", None), rebuild.pop("cpu_command", {})
        return cls(
            name=name,
            distributions=tuple(dict.fromkeys((name, *data.get("distributions", ())))),
            module=module,
            modules=tuple(data.get("modules", (module.partition(".")[0],))),
            check=data.get("check"),
            namespaces=tuple(data.get("namespaces", ())),
            operators=tuple(data.get("operators", ())),
            library=data.get("library"),
            install_guide=data.get("install_guide"),
            pins_torch=data.get("pins_torch", False),
            application=data.get("application", False),
            optional=data.get("optional", False),
            platforms=tuple(data.get("platforms", ())),
            min_capability=data.get("min_capability"),
            rebuild=Rebuild(**rebuild) if rebuild else None,
            on_default_index=data.get("on_default_index", True),
            _prebuilt=Prebuilt.from_mapping(data),
            _known_bad=tuple((entry["versions"], entry["why"]) for entry in data.get("known_bad", ())),
            _tag=tag,
            _cpu_commands=tuple(cpu_commands.items()),
        )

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
        if not self.rebuild:
            return None
        command = self.rebuild.command
        if (variant or (parsed and parsed.variant)) == "cpu":
            # Without a release the newest source is built, which the last entry describes.
            fitting = [text for span, text in self._cpu_commands if not release or in_span(span, release.numbers)]
            command = fitting[-1] if fitting else command
        ref = self._tag.replace("{version}", release.public) if self._tag and release else self.rebuild.ref
        return replace(self.rebuild, ref=ref, command=command)


class Packages:
    """Profiles by what a log shows of them. A later profile replaces an earlier one of the same name."""

    def __init__(self, profiles: Iterable[Package]) -> None:
        latest: dict[str, Package] = {}
        for profile in profiles:
            latest.pop(canonical(profile.name), None)
            latest[canonical(profile.name)] = profile
        self.profiles = tuple(latest.values())
        self._names = {canonical(name): each for each in self.profiles for name in each.distributions} | latest
        self._modules = {module: each for each in self.profiles for module in each.modules}
        self._namespaces = {namespace: each for each in self.profiles for namespace in each.namespaces}
        self._operators = {operator: each for each in self.profiles for operator in each.operators}

    def by_name(self, distribution: object) -> Package | None:
        return self._names.get(canonical(distribution)) if distribution else None

    def by_module(self, module: object) -> Package | None:
        """By a module's name, dotted or not, or a library's file name. `fbgemm_gpu_*` in a profile is a prefix."""
        stem = str(module).partition(".")[0]
        prefixes = [name for name in self._modules if name.endswith("*") and stem.startswith(name[:-1])]
        return self._modules.get(stem) or self._modules.get(max(prefixes, key=len, default=""))

    def by_namespace(self, namespace: object) -> Package | None:
        return self._namespaces.get(str(namespace).partition("::")[0])

    def by_operator(self, namespace: object) -> Package | None:
        return self._operators.get(str(namespace).partition("::")[0])
