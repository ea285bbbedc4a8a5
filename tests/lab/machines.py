"""Throw-away Debian machines: one debootstrap, the layers of machines.yaml on it, and a private overlay on top."""

import ast
import hashlib
import os
import platform
import shutil
import ssl
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import yaml

from tests.lab.shell import BASH, LabError, LiveShell

HERE = Path(__file__).parent
RECIPES = yaml.safe_load((HERE / "machines.yaml").read_text("utf-8"))
SUITE = "bookworm"
_NAMESPACES = ["unshare", "--mount", "--uts", "--pid", "--fork", "--kill-child"]
_PACKAGES = "ca-certificates,sudo"
_BUNDLE = "/etc/ssl/certs/lab.crt"
_NAME_THE_BUNDLE = ("SSL_CERT_FILE", "PIP_CERT", "REQUESTS_CA_BUNDLE", "CONDA_SSL_VERIFY", "MAMBA_SSL_VERIFY")
# How the host reaches its package indexes. Nothing else of its environment gets in.
_PASSED_ON = ("http_proxy", "https_proxy", "no_proxy", "UV_DEFAULT_INDEX", "CONDA_CHANNEL_ALIAS")


class UnavailableError(Exception):
    """The host lacks something. The scenario is skipped, and proves nothing."""


class Machines:
    def __init__(self, folder):
        if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
            raise UnavailableError("the lab needs Linux on x86_64")
        if os.geteuid():
            raise UnavailableError("the lab needs root, for chroot and mount")
        for tool in ("unshare", "mount", "chroot", "debootstrap"):
            _find(tool)
        self._folder = folder
        self._broken = {}
        self._supplies = folder / "supplies"
        (self._supplies / "projects").mkdir(parents=True, exist_ok=True)
        self._environment = {
            "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/home/dev/.local/bin",
            "HOME": "/home/dev",
            "USER": "dev",
            "LANG": "C.UTF-8",
            "PYTHONUNBUFFERED": "1",  # keeps output and errors in the order that a terminal shows
            "UV_PYTHON_DOWNLOADS": "never",
            "MATURIN_NO_INSTALL_RUST": "1",  # or a build would download a compiler from outside the indexes
            "PIP_COMPILE": "false",  # most of the time of an install
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "POETRY_KEYRING_ENABLED": "false",
            **dict.fromkeys(_NAME_THE_BUNDLE, _BUNDLE),
            **{name: os.environ[name] for name in _PASSED_ON if name in os.environ},
        }
        if index := pip_index():
            self._environment = {"PIP_INDEX_URL": index, "UV_DEFAULT_INDEX": index, **self._environment}

    @contextmanager
    def start(self, name, offline=False):
        """A shell on a fresh copy of that machine."""
        layers = self._layers(name)
        with (
            tempfile.TemporaryDirectory(dir=self._folder, prefix="scenario-") as folder,
            self._shell(layers, Path(folder), offline) as shell,
        ):
            _enter(shell, name)
            yield shell

    def _layers(self, name):
        """The machine's folders, topmost first. Each is built when first needed, and then only read."""
        recipe = RECIPES[name]
        below = self._layers(recipe["from"]) if "from" in recipe else [self._once("bootstrap", SUITE, _bootstrap)]

        def build(folder):
            if "supply" in recipe:
                getattr(self, f"_supply_{recipe['supply']}")()
            with self._shell(below, folder) as shell:
                _enter(shell, recipe.get("from"))
                for command in recipe["build"]:
                    shell.must(command, f"building the machine `{name}`")

        return [self._once(name, (below[0].parent.name, recipe["build"]), build), *below]

    def _once(self, name, key, build):
        folder = self._folder / f"{name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:8]}"
        if name in self._broken:
            raise self._broken[name]
        if not (folder / "done").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            try:
                build(folder)
            except (LabError, UnavailableError) as error:
                self._broken[name] = error
                raise
            (folder / "done").touch()
        return folder / "upper"

    def _shell(self, layers, folder, offline=False):
        namespaces = [_find("unshare"), *_NAMESPACES[1:], *["--net"] * offline]
        if offline:
            _find("ip")
        script = ["sh", HERE / "enter.sh", ":".join(map(str, layers)), folder, self._supplies]
        return LiveShell(
            [*namespaces, *script, *BASH], {**self._environment, **({"LAB_OFFLINE": "1"} if offline else {})}
        )

    def _supply_micromamba(self):
        if not (self._supplies / "micromamba").exists():
            shutil.copy(_find("micromamba"), self._supplies / "micromamba")

    def _supply_torch(self):
        """The CPU build is not on the default index, so the host's pip settings have to lead to it."""
        wanted = RECIPES["torch"]["wheel"]
        options = ["--quiet", "--no-deps", "--no-cache-dir", "--only-binary=:all:", "--python-version=3.11"]
        download = [sys.executable, "-m", "pip", "download", *options, "--dest", self._supplies, wanted]
        if subprocess.run(download, capture_output=True).returncode:
            raise UnavailableError(f"pip cannot find {wanted}; set PIP_EXTRA_INDEX_URL to PyTorch's CPU index")


def _enter(shell, name):
    if name:
        _enter(shell, RECIPES[name].get("from"))
        for command in RECIPES[name].get("enter", ()):
            shell.must(command, f"entering the machine `{name}`")


def _bootstrap(folder):
    root = folder / "upper"
    debootstrap = [_find("debootstrap"), "--variant=minbase", f"--include={_PACKAGES}", SUITE, root, *_debian_mirror()]
    add_user = ["chroot", root, "useradd", "--create-home", "--shell", "/bin/bash", "dev"]
    for command in (debootstrap, add_user):
        done = subprocess.run([*_NAMESPACES, *command], capture_output=True, text=True)
        if done.stderr.startswith("unshare:"):
            raise UnavailableError(f"the lab needs namespaces: {done.stderr.strip()}")
        if done.returncode:
            raise LabError(f"{command[0]} exits with {done.returncode}:\n{done.stdout[-2000:]}{done.stderr}")
    files = {
        _BUNDLE: Path(ssl.get_default_verify_paths().cafile or root / "etc/ssl/certs/ca-certificates.crt").read_text(),
        "/etc/hosts": "127.0.0.1 localhost lab\n",
        "/etc/sudoers.d/dev": 'Defaults env_keep += "http_proxy https_proxy no_proxy"\ndev ALL=(ALL) NOPASSWD: ALL\n',
        "/etc/dpkg/dpkg.cfg.d/lab": "force-unsafe-io\npath-exclude=/usr/share/doc/*\n",
        "/etc/apt/apt.conf.d/lab": 'APT::Install-Recommends "false";\n',  # as in container images
    }
    for path, text in files.items():
        (root / path.lstrip("/")).write_text(text)


def _debian_mirror():
    """The host's own, if it is a Debian. Otherwise debootstrap chooses."""
    if not shutil.which("apt-get"):
        return []
    command = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    listed = subprocess.run(command, capture_output=True, text=True).stdout.split()
    return [address for address in listed if address.startswith("http")][:1]


def pip_index():
    listed = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True).stdout
    settings = dict(line.split("=", 1) for line in listed.splitlines() if "=" in line)
    value = settings.get(":env:.index-url") or settings.get("install.index-url") or settings.get("global.index-url")
    return value and ast.literal_eval(value)


def _find(tool):
    if path := shutil.which(tool):
        return path
    raise UnavailableError(f"{tool} is not on PATH")
