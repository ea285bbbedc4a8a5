"""The set-up that a fix has to fit. None is a fact that is not known.

Text that came from a report keeps its mark (bot.found), so it cannot slip into a command.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from bot.releases.compat.versions import canonical

Source = Literal["observed", "output", "prose", "image"]  # the surest first
ManagerName = Literal[
    "pip", "uv-pip", "uv-project", "uv-script", "uv-tool", "uvx", "poetry", "pdm", "pixi", "pipx", "conda"
]
# These keep a record of the environment, and make it again from that.
KEEP_THEIR_ENVIRONMENT = ("uv-project", "uv-script", "uv-tool", "uvx", "poetry", "pdm", "pixi", "pipx")
Home = Literal["venv", "conda", "system", "application", "nix"]
ShellKind = Literal["sh", "powershell", "cmd", "notebook", "dockerfile"]


@dataclass(frozen=True)
class Interpreter:
    """The Python that failed."""

    version: str | None = None
    manager: ManagerName = "pip"
    """What installs into it."""
    home: Home | None = None
    prefix: str | None = None
    """Its environment's folder."""
    executable: str | None = None
    """A plain path to it, where `command` would start another Python."""
    command: str = "python"
    has_pip: bool = True
    externally_managed: bool = False
    """The system's package manager owns it, so pip refuses it (PEP 668)."""
    tool: str | None = None
    """The application that pipx or uv made this environment for."""
    script: str | None = None
    """A plain path to the file that `uv run` was given."""


@dataclass(frozen=True)
class Machine:
    os: str | None = None
    distro: str | None = None
    """The family: debian, fedora, alpine, arch or suse."""
    distro_name: str | None = None
    distro_version: str | None = None
    macos: str | None = None
    arch: str | None = None
    bits: int | None = None
    glibc: str | None = None
    vendor: str | None = None
    capabilities: tuple[str, ...] = ()
    driver: str | None = None
    driver_cuda: str | None = None
    toolkit: str | None = None
    cuda: str | None = None
    """The toolkit's version, or whatever the reporter calls their CUDA version."""
    jetson: bool = False

    @property
    def nvidia_driver(self) -> str | None:
        return self.driver or self.driver_cuda


@dataclass(frozen=True)
class Terminal:
    """Where the reporter will paste the fix."""

    kind: ShellKind = "sh"
    root: bool = False
    container: bool = False
    outside_container: bool = False
    """The failure is in a container, and the reporter's shell is the host's."""
    vendor_image: bool = False
    """One of NVIDIA's framework images, whose own torch everything else in it was built for."""


@dataclass(frozen=True)
class Installed:
    name: str
    version: str | None = None
    build: str | None = None
    """Of torch: cpu, cu121, rocm6.2."""
    cxx11: bool | None = None
    requires: tuple[str, ...] = ()
    source: Source = "output"
    held: bool = False
    """An earlier part of the same fix chose this release."""
    modules: tuple[str, ...] = ()
    """What its files provide, where the probe saw them."""
    installer: str = ""
    direct: bool = False
    """It came from a folder, a file or an address, so its name on an index may be a stranger's."""
    groups: tuple[str, ...] = ()
    """Where the project's `pyproject.toml` lists it. The main dependencies are the group without a name."""


@dataclass(frozen=True)
class Request:
    """The reporter's last install command."""

    requirements: tuple[str, ...] = ()
    file: str | None = None
    listed: Mapping[str, str] | None = None
    """The file's lines by project, where the installer's output shows them."""
    whole: bool = False
    """The command holds nothing but `requirements`."""
    typed: bool = False
    """The report shows the command."""
    conflicting: tuple[str, ...] = ()
    """The reporter's own requirements that a resolver names in a conflict."""
    involved: tuple[str, ...] = ()
    """The projects whose requirements it names there."""
    options: tuple[str, ...] = ()
    """The names of the command's options that may change what is installed."""


@dataclass(frozen=True)
class Setup:
    interpreter: Interpreter = Interpreter()
    machine: Machine = Machine()
    terminal: Terminal = Terminal()
    installed: Mapping[str, Installed] = field(default_factory=dict)
    """By canonical name."""
    complete: bool = False
    """Probed, so what is not in `installed` is not installed. From text, it is unknown."""
    request: Request = Request()
    installing: bool = False
    """It is the install that failed, not a program after it."""
    in_use: tuple[str, ...] = ()
    """The top-level modules that the failing program imports."""
    sources: Mapping[str, Source] = field(default_factory=dict)
    """Where each known fact of the interpreter and the machine comes from."""

    def version_of(self, name: str) -> str | None:
        installed = self.installed.get(canonical(name))
        return installed.version if installed else None

    @property
    def torch(self) -> Installed:
        return self.installed.get("torch") or Installed("torch")
