"""Describe the Python environment that runs this file: `python probe.py [MODULE ...]`.

It needs Python 3.8 and nothing else, changes nothing and uses no network. It imports only the modules that it is given,
each in a child process. It prints a block to paste into an issue, or with --json all that `install-triage` reads.
"""

from __future__ import annotations

import os
import sys

# The user's own random.py or json.py must not break the probe that is to find it.
SEARCH_PATH = [entry for entry in sys.path[1:] if entry]
if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path[:] = [entry for entry in SEARCH_PATH if entry.startswith((sys.base_prefix, sys.base_exec_prefix))]

import base64
import contextlib
import csv
import getpass
import glob
import hashlib
import importlib.machinery
import json
import platform
import re
import shutil
import signal
import struct
import subprocess
import sysconfig
import textwrap
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Iterator, Sequence

FORMAT = 1
IMPORT_SECONDS = 90
SHOWN_VARIABLES = ("CUDA_HOME", "CUDA_VISIBLE_DEVICES", "LD_LIBRARY_PATH", "LD_PRELOAD", "PYTHONPATH")
TELLING_FLAGS = ("sse4_2", "avx", "avx2", "fma", "avx512f", "asimd", "atomics", "sve")
# Folders that many wheels ship by mistake, and files that slim images delete on purpose.
STRAY = {"test", "tests", "testing", "doc", "docs", "example", "examples", "benchmarks", "scripts", "tools", "build"}
DISPENSABLE = re.compile(r"(^|/)(tests?|docs?|examples?|include)/|\.(py[cio]|pxd|pyx|md|rst|txt|typed|[ach]|[ch]pp)$")
CODE = re.compile(r"\.(py|pyd|dll|dylib|so(\.\d+)*)$")
LOCKS = {"uv.lock": "uv-project", "poetry.lock": "poetry", "pdm.lock": "pdm"}

# Packages catch the loader's error and raise a vaguer one, or none. So the child notes each one as it happens.
CHILD = """
import sys
del sys.path[:sys.argv[2] == "installed" and sys.path[0] == ""]
import importlib.machinery
def watch(owner, name):
    original = getattr(owner, name)
    def watched(*arguments, **options):
        try:
            return original(*arguments, **options)
        except (ImportError, OSError) as error:
            print("\\n\\x1e%s: %s" % (type(error).__name__, " ".join(str(error).split())), file=sys.stderr)
            raise
    setattr(owner, name, watched)
watch(importlib.machinery.ExtensionFileLoader, "create_module")
try:
    import ctypes
    watch(ctypes.CDLL, "__init__")
except ImportError:
    pass
exec(compile(sys.argv[1], "<stdin>", "exec"), {})
sys.stderr.flush()
__import__("os")._exit(0)
"""


def read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read()
    except OSError:
        return ""


def read_bytes(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError:
        return b""


def listed(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def output_of(*command: str) -> str:
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=10)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return "" if done.returncode else done.stdout.decode(errors="replace")


def first(pattern: str, text: str) -> str | None:
    match = re.search(pattern, text, re.MULTILINE)
    return match[1] if match else None


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def same_folder(one: str, other: str) -> bool:
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


class Distribution:
    def __init__(self, site: str, folder: str) -> None:
        info = os.path.join(site, folder)
        metadata = read(os.path.join(info, "METADATA")) or read(os.path.join(info, "PKG-INFO")) or read(info)
        head = metadata.partition("\n\n")[0]
        self.site = site
        self.name = canonical(first(r"^Name: *(\S+)", head) or "")
        self.version = first(r"^Version: *(\S+)", head)
        self.requires = re.findall(r"^Requires-Dist: *(.+)", head, re.MULTILINE)
        self.installer = (read(os.path.join(info, "INSTALLER")).lower().split() or [""])[0]
        self.tags = re.findall(r"^Tag: *(\S+)", read(os.path.join(info, "WHEEL")), re.MULTILINE)
        self.direct = self.installer != "conda" and os.path.exists(os.path.join(info, "direct_url.json"))
        rows = [row for row in csv.reader(read(os.path.join(info, "RECORD")).splitlines()) if len(row) == 3]
        outside = (os.path.normpath(os.path.join(site, path)) for path, _, _ in rows if path.startswith(".."))
        self.launchers = [path for path in outside if os.path.dirname(path) == sysconfig.get_path("scripts")]
        self.files = {
            path.replace("\\", "/"): (digest, int(size) if size.isdigit() else 0)
            for path, digest, size in rows
            if not path.startswith(("..", "/", folder)) and not path.endswith((".pyc", "__pycache__"))
            if not path.partition("/")[0].endswith(".data")  # an installer may leave a wheel's own rows in
        }
        self.modules = self._modules() or read(os.path.join(info, "top_level.txt")).split()

    @property
    def keeps_its_record(self) -> bool:
        """conda and the system's packagers move and patch files after the record is written."""
        return self.installer in ("pip", "uv", "poetry", "pdm")

    def _modules(self) -> list[str]:
        """Its outermost packages and modules, such as `yaml` or `google.protobuf`."""
        packages = {path[: -len("/__init__.py")] for path in self.files if path.endswith("/__init__.py")}
        found = set()
        for path in self.files:
            if path.endswith((".py", ".so", ".pyd")):
                parts = path.split("/")
                depth = next((n for n in range(1, len(parts)) if "/".join(parts[:n]) in packages), len(parts))
                names = [*parts[:-1], parts[-1].partition(".")[0]][:depth]
                if all(name.isidentifier() for name in names) and names[0] not in STRAY:
                    found.add(".".join(names[:3]))
        return sorted(found)

    def described(self) -> dict[str, Any]:
        keys = ("name", "version", "requires", "installer", "tags", "direct", "site", "modules")
        libraries = [path for path in self.files if re.search(r"\.so(\.\d+)*$", path)]
        return {**{key: getattr(self, key) for key in keys}, "libraries": libraries}


def distributions() -> dict[str, Distribution]:
    """Of several with one name, the one that Python finds first, or in one folder the newest."""
    found: dict[str, Distribution] = {}
    for site in SEARCH_PATH:
        for folder in sorted(listed(site), key=lambda name: [-int(n) for n in re.findall(r"\d+", name)]):
            if folder.endswith((".dist-info", ".egg-info")) and not folder.startswith(("~", "-")):
                with contextlib.suppress(csv.Error):
                    each = Distribution(site, folder)
                    if each.name and each.version:
                        found.setdefault(each.name, each)
    return dict(sorted(found.items()))


def size_of(path: str) -> int | None:
    try:
        return os.stat(path).st_size
    except OSError:
        return None


def is_as_recorded(each: Distribution, path: str) -> bool:
    algorithm, _, digest = each.files[path][0].partition("=")
    if algorithm != "sha256":
        return True
    actual = hashlib.sha256()
    with contextlib.suppress(OSError), open(os.path.join(each.site, path), "rb") as file:
        for piece in iter(lambda: file.read(1 << 20), b""):
            actual.update(piece)
    return digest in (base64.urlsafe_b64encode(actual.digest()).decode().rstrip("="), actual.hexdigest())


def file_faults(installed: dict[str, Distribution], failures: str) -> Iterator[dict[str, Any]]:
    owners: dict[tuple[str, str], Distribution] = {}
    shared: dict[tuple[str, str], list[str]] = {}
    recorded = [each for each in installed.values() if each.keeps_its_record]
    for each in recorded:
        for path in filter(CODE.search, each.files):
            other = owners.setdefault((each.site, path), each)
            if other.files[path][0] != each.files[path][0] and path.partition("/")[0] not in STRAY:
                shared.setdefault((other.name, each.name), []).append(path)
    for names, paths in shared.items():
        one, other = (installed[name] for name in names)
        # The parts of a namespace package each bring a token __init__.py.
        token = all(path.endswith("__init__.py") for path in paths) and (
            min(each.files[paths[0]][1] for each in (one, other)) < 200
            or first("(extend_path|declare_namespace)", read(os.path.join(one.site, paths[0])))
        )
        if not token:
            on_top = one if is_as_recorded(one, paths[0]) else other
            below = other if on_top is one else one
            yield {"kind": "overlap", "name": on_top.name, "other": below.name, "file": paths[0], "count": len(paths)}
    for (site, path), each in owners.items():
        # Python takes a package before a module of the same name. Beside other modules, that may be a meant fallback.
        package = owners.get((site, path[:-3] + "/__init__.py")) if re.fullmatch(r"\w+\.py", path) else None
        if package and package is not each and each.modules == [path[:-3]]:
            yield {"kind": "overlap", "name": package.name, "other": each.name, "file": path, "count": 1}
    contested = {path for paths in shared.values() for path in paths}
    named = failures.replace("\\", "/")
    # A file that cannot even be compiled gets no frame, so only the import statement names it.
    for module in re.findall(r"(?m)^ +(?:from|import) ([\w.]+)", failures):
        named += " -packages/{0}.py -packages/{0}/__init__.py".format(module.replace(".", "/"))
    # Whoever deleted one folder of that name to save space deleted them all.
    absent = {module.rpartition(".")[2] for module in re.findall(r"No module named '(\w+\.[\w.]+)'", failures)}
    for each in recorded:
        needed = [path for path in each.files if not DISPENSABLE.search(path) and path.partition("/")[0] not in STRAY]
        spared = sorted(each.files.keys() - needed) if absent else []
        needed += [path for path in spared if path.endswith(".py") and absent.intersection(path.split("/")[1:-1])]
        sizes = {path: size_of(each.site + os.sep + path) for path in needed}
        gone = [path for path, size in sizes.items() if size is None]
        # People patch installed files on purpose, so a change counts only in a file that a failure names.
        changed = [
            path
            for path, size in sizes.items()
            if size is not None and path not in contested and CODE.search(path)
            if size == 0 < each.files[path][1] or (f"-packages/{path}" in named and not is_as_recorded(each, path))
        ]
        if gone or changed:
            paths = gone or changed
            yield {"kind": "missing" if gone else "changed", "name": each.name, "file": paths[0], "count": len(paths)}


def broken_launchers(installed: dict[str, Distribution]) -> Iterator[dict[str, Any]]:
    for each in installed.values():
        for path in each.launchers if each.keeps_its_record and each.name != "pip" else ():
            python = first(r"\A#!(/\S+/python[\d.]*)$", read(path) if (size_of(path) or 0) < 10_000 else "")
            if not os.path.exists(path) or (python and not os.path.exists(python)):
                yield {"kind": "launcher", "name": each.name, "file": path, "other": python or ""}
                break


def shadows(installed: dict[str, Distribution], folders: Sequence[str]) -> Iterator[dict[str, Any]]:
    owners = {module.partition(".")[0]: each for each in installed.values() for module in each.modules}
    standard = {entry.partition(".")[0] for entry in listed(sysconfig.get_path("stdlib"))}
    standard -= {*STRAY, *sys.builtin_module_names, "this", "os", "site", "abc", "io", "stat", "__pycache__"}
    for folder in folders:
        if os.path.exists(os.path.join(folder, "__init__.py")) or any(same_folder(folder, e) for e in sys.path):
            continue
        for entry in listed(folder):
            path = os.path.normpath(os.path.join(folder, entry))
            name = re.sub(r"\.pyc?$", "", entry)
            owner = owners.get(name)
            if name == entry and not os.path.exists(os.path.join(path, "__init__.py")):
                continue
            # A project's folder beside its pyproject.toml is that package's source.
            is_source = name == entry and {"pyproject.toml", "setup.py"} & set(listed(folder))
            if (owner and not owner.direct and not is_source and name not in STRAY) or name in standard:
                yield {"kind": "shadow", "name": owner.name if owner else "", "module": name, "file": path}


def is_on_path(command: str) -> bool:
    found = shutil.which(command)
    return bool(found and same_folder(os.path.dirname(found), os.path.dirname(sys.executable))) and os.path.samefile(
        found or "", sys.executable
    )


def foreign_pip(installed: dict[str, Distribution]) -> Iterator[dict[str, Any]]:
    own = os.path.join(sysconfig.get_path("scripts"), "pip")
    pip = shutil.which("pip") if is_on_path("python") else own
    if not pip or ("pip" not in installed and "uv = " in read(os.path.join(sys.prefix, "pyvenv.cfg"))):
        return  # uv's environments do without pip
    script = read_bytes(pip).decode(errors="replace")
    python = first(r"""(?:#!|'''exec' )["']?((?:/|[A-Z]:\\)[^\n"']*[/\\]python[\d.]*(?:\.exe)?)\b""", script)
    if python and not python.startswith("/usr/bin/env"):
        in_venv = os.path.exists(os.path.join(os.path.dirname(os.path.dirname(python)), "pyvenv.cfg"))
        if in_venv or sys.prefix != sys.base_prefix:
            is_ours = same_folder(os.path.dirname(python), os.path.dirname(sys.executable))
        else:
            is_ours = same_folder(python, sys.executable)
        if not is_ours:
            inside = same_folder(os.path.dirname(pip), os.path.dirname(own))
            yield {"kind": "stale-pip" if inside else "foreign-pip", "name": "pip", "file": pip, "other": python}


def manager(installed: dict[str, Distribution]) -> str:
    prefix = sys.prefix.replace("\\", "/")
    for name, sign in (("pipx", "pipx_metadata.json"), ("uv-tool", "uv-receipt.toml"), ("pixi", "conda-meta/pixi")):
        if os.path.exists(os.path.join(prefix, sign)):
            return name
    installers = {each.installer for each in installed.values()}
    if "poetry" in installers or "/pypoetry/" in prefix:
        return "poetry"
    for lock, name in LOCKS.items():
        if prefix.endswith("/.venv") and os.path.exists(os.path.join(os.path.dirname(prefix), lock)):
            return name
    if os.path.isdir(os.path.join(prefix, "conda-meta")):
        return "pip" if installers & {"pip", "uv"} else "conda"
    return "uv-pip" if "pip" not in installed and "uv = " in read(os.path.join(prefix, "pyvenv.cfg")) else "pip"


def interpreter(installed: dict[str, Distribution]) -> dict[str, Any]:
    in_conda = os.path.isdir(os.path.join(sys.prefix, "conda-meta"))
    home = "conda" if in_conda else "venv" if sys.prefix != sys.base_prefix else "system"
    guarded = os.path.exists(os.path.join(sysconfig.get_path("stdlib"), "EXTERNALLY-MANAGED"))
    return {
        "python": platform.python_version(),
        "executable": sys.executable,
        "command": next(filter(is_on_path, ("python", "python3")), None),
        "site": sysconfig.get_path("purelib"),
        "home": "nix" if sys.prefix.startswith("/nix/store/") else home,
        "manager": manager(installed),
        "managed": home == "system" and guarded,
    }


def machine() -> dict[str, Any]:
    release = read("/etc/os-release")
    flags = (first(r"^(?:flags|Features)\s*:(.*)", read("/proc/cpuinfo")) or "").split()
    libc, version = platform.libc_ver() if sys.platform == "linux" else ("", "")
    return {
        "os": {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform),
        "distro": " ".join(filter(None, (first(rf'^{key}="?([\w -]+)', release) for key in ("ID", "ID_LIKE")))),
        "distro_version": first(r'^VERSION_ID="?([\d.]+)', release),
        "macos": platform.mac_ver()[0],
        "arch": platform.machine().lower(),
        "bits": struct.calcsize("P") * 8,
        "glibc": version if libc == "glibc" else None,
        "flags": " ".join(flag for flag in TELLING_FLAGS if flag in flags),
        "container": os.path.exists("/.dockerenv") or os.path.exists("/run/.containerenv"),
        "root": hasattr(os, "geteuid") and os.geteuid() == 0,
        "wsl": "microsoft" in platform.release().lower(),
        "jetson": os.path.exists("/etc/nv_tegra_release"),
        **cxx_runtime(),
        **gpus(),
    }


def cxx_runtime() -> dict[str, Any]:
    """The libstdc++ that this interpreter gets."""
    if sys.platform != "linux":
        return {}
    with contextlib.suppress(ImportError, OSError):
        import ctypes

        ctypes.CDLL("libstdc++.so.6")
    path = first(r"(/.*libstdc\+\+\.so[.\d]*)$", read("/proc/self/maps"))
    minors = re.findall(rb"GLIBCXX_3\.4\.(\d+)", read_bytes(path)) if path else []
    return {"libstdcxx": path, "glibcxx": f"3.4.{max(map(int, minors))}"} if minors else {}


def gpus() -> dict[str, Any]:
    banner = output_of("nvidia-smi")
    rows = output_of("nvidia-smi", "--query-gpu=name,compute_cap", "--format=csv,noheader") if banner else ""
    if banner and not rows:  # older drivers do not know compute_cap
        rows = output_of("nvidia-smi", "--query-gpu=name", "--format=csv,noheader")
    cards = [row.partition(",") for row in rows.splitlines() if row.strip()]
    home = os.environ.get("CUDA_HOME") or os.environ.get("CUDA_PATH")
    nvcc = os.path.join(home, "bin", "nvcc") if home else shutil.which("nvcc") or "/usr/local/cuda/bin/nvcc"
    return {
        "vendor": "nvidia" if banner else "amd" if os.path.exists("/dev/kfd") else None,
        "gpus": ", ".join(sorted({name.strip() for name, _, _ in cards})),
        "capabilities": " ".join(sorted({each.strip() for _, _, each in cards if first(r"(\d+\.\d)", each)})),
        "driver": first(r"Driver Version: *([\d.]+)", banner),
        "driver_cuda": first(r"CUDA Version: *([\d.]+)", banner),
        "toolkit": first(r"release (\d+\.\d+)", output_of(nvcc, "--version")),
    }


def torch_build(installed: dict[str, Distribution]) -> dict[str, Any]:
    if "torch" not in installed:
        return {}
    folder = os.path.join(installed["torch"].site, "torch")
    stated = read(os.path.join(folder, "version.py"))
    cuda, hip = (first(rf"^{name}\b.*= *['\"](\d+\.\d+)", stated) for name in ("cuda", "hip"))
    label = first(r"^__version__.*\+(xpu|rocm[\d.]+)", stated)
    library = b"".join(map(read_bytes, glob.glob(os.path.join(glob.escape(folder), "lib", "libc10.so"))))
    plain = "cpu" if stated and sys.platform != "darwin" else None
    return {
        "variant": label or (f"rocm{hip}" if hip else "cu" + cuda.replace(".", "") if cuda else plain),
        "abi": ("cxx11" if re.search(rb"_ZN3c10\w{1,80}__cxx11", library) else "old") if library else None,
    }


def try_import(request: str, provided: set[str]) -> dict[str, Any]:
    """`request` is a module, or `module:name,name` for `from module import name, name`."""
    module, _, names = request.partition(":")
    statement = f"from {module} import {names}" if names else f"import {module}"
    top = module.partition(".")[0]
    where = "installed" if top in provided else "anywhere"
    quiet = {"PYTHONDONTWRITEBYTECODE": "1", "ORT_DISABLE_TELEMETRY": "1", "HF_HUB_OFFLINE": "1", "NO_COLOR": "1"}
    try:
        done = subprocess.run(
            [sys.executable, "-X", "faulthandler", "-c", CHILD, statement, where],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={**os.environ, **quiet, "PYTHONIOENCODING": "utf-8"},
            timeout=IMPORT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return {"module": module, "outcome": "hangs", "output": f"The import took over {IMPORT_SECONDS} seconds"}
    lines = done.stderr.decode(errors="replace").replace("\r", "").split("\n")
    caught = list(dict.fromkeys(line[1:] for line in lines if line.startswith("\x1e")))
    shown = [line for line in lines if line.strip() and not line.startswith(("\x1e", '  File "<string>"'))]
    # Healthy packages try libraries that may be absent, such as a GPU driver's. A misfit among their own is a fault.
    misfits = [line for line in caught if re.search(r"undefined symbol|version .* not found|Symbol not found", line)]
    if done.returncode == 0:
        own = [line for line in misfits if re.search(rf"-packages[/\\]{top}", line)]
        return {"module": module, "outcome": "degraded" if own else "works", "output": "\n".join(own[:1])}
    if done.returncode < 0 or done.returncode > 255:
        code = done.returncode
        ending = signal.strsignal(-code) if code < 0 else f"The process exited with code {code:#x}"
        return {"module": module, "outcome": "crashes", "output": "\n".join([*shown[:20], ending or ""])}
    telling = misfits or [line for line in caught if not re.search(r"lib(cuda|nvidia-ml|amdhip64)\.so|nvcuda", line)]
    hidden = [line for line in telling[-1:] if line.partition(": ")[2] not in " ".join(" ".join(shown).split())]
    return {"module": module, "outcome": "fails", "output": "\n".join(shown[-200:]), "hidden": "".join(hidden)}


def marker_values() -> dict[str, str]:
    return {
        "implementation_name": sys.implementation.name,
        "implementation_version": ".".join(map(str, sys.implementation.version[:3])),
        "os_name": os.name,
        "platform_machine": platform.machine(),
        "platform_python_implementation": platform.python_implementation(),
        "platform_release": platform.release(),
        "platform_system": platform.system(),
        "python_full_version": platform.python_version(),
        "python_version": ".".join(platform.python_version_tuple()[:2]),
        "sys_platform": sys.platform,
    }


def examine(requests: Sequence[str], folders: Sequence[str]) -> dict[str, Any]:
    with ThreadPoolExecutor(3) as pool:
        hardware = pool.submit(machine)
        installed = distributions()
        provided = {module.partition(".")[0] for each in installed.values() for module in each.modules}
        imports = list(pool.map(lambda request: try_import(request, provided), requests))
    failures = "\n".join(each["output"] + each.get("hidden", "") for each in imports)
    return {
        "format": FORMAT,
        "facts": {**interpreter(installed), **hardware.result(), **torch_build(installed)},
        "variables": {name: os.environ[name] for name in SHOWN_VARIABLES if os.environ.get(name)},
        "markers": marker_values(),
        "suffixes": importlib.machinery.EXTENSION_SUFFIXES,
        "importable": sorted(
            {*sys.builtin_module_names, *(e.partition(".")[0] for f in SEARCH_PATH for e in listed(f))}
        ),
        "installed": [each.described() for each in installed.values()],
        "faults": [
            *shadows(installed, folders),
            *file_faults(installed, failures),
            *broken_launchers(installed),
            *foreign_pip(installed),
        ],
        "imports": imports,
    }


def anonymous(text: str) -> str:
    """Without the home folder, the names of the user and the host, credentials, and other variables' values."""
    for name, value in sorted(os.environ.items(), key=lambda item: -len(item[1])):
        secret = re.search(r"TOKEN|SECRET|PASS|KEY|AUTH|CRED", name.upper()) and len(value) > 3
        opaque = len(value) > 11 and not os.path.exists(value.split(os.pathsep)[0])
        if name not in SHOWN_VARIABLES and (secret or opaque):
            text = text.replace(value, "***")
    text = re.sub(r"(?<=://)[^\s/]+@|(?<=[?&])[\w-]+=[^\s&'\"]+", "***", text)
    home = os.path.expanduser("~")
    for spelling in (home, home.replace("\\", "\\\\")) if len(home) > 1 else ():
        text = re.sub(rf"(?<![\w.-]){re.escape(spelling)}(?![\w.-])", "~", text)
    text = re.sub(r"([/\\](?:home|Users)[/\\]+)[^/\\\s\"']+", r"\1user", text)
    names = {platform.node(): "host", platform.node().partition(".")[0]: "host"}
    with contextlib.suppress(KeyError, OSError, ImportError):
        names[getpass.getuser()] = "user"
    for name in filter(None, names):
        # A folder inside site-packages is a package's, whatever the user is called.
        text = re.sub(rf"(?<!\w)(?<!-packages[/\\]){re.escape(name)}(?!\w)", names[name], text)
    return text


def block(seen: dict[str, Any]) -> str:
    lines = []
    for name, value in {**seen["facts"], **seen["variables"]}.items():
        if value:
            shown = "yes" if value is True else str(value)
            lines.append(f"{name}: {anonymous(shown) if re.search(r'[/@]|:.', shown) else shown}")
    releases = " ".join(f"{each['name']}=={each['version']}" for each in seen["installed"])
    rows = textwrap.wrap(releases, 150, break_long_words=False, break_on_hyphens=False)
    lines += [f"installed: {row}" for row in rows]
    for fault in seen["faults"][:10]:
        lines.append(
            "fault: " + json.dumps({k: anonymous(v) if k in ("file", "other") else v for k, v in fault.items()})
        )
    for each in seen["imports"]:
        lines.append(f"import: {each['module']} {each['outcome']}")
        output = [line for line in anonymous(each["output"]).splitlines() if line.strip(" ^~")]
        lines += ["| " + line[:600] for line in (output if len(output) <= 40 else output[:6] + output[-34:])]
        lines += ["hidden: " + anonymous(each["hidden"])[:600]] if each.get("hidden") else []
    body = "\n".join(lines).replace("```", "'''")
    return f"```text\ninstall-triage probe {FORMAT}\n{body}\nend of probe\n```"


def main(arguments: Sequence[str]) -> int:
    requests = [word for word in arguments if not word.startswith("--")]
    folders = [word.partition("=")[2] for word in arguments if word.startswith("--folder=")]
    for request in requests:
        if not all(part.isidentifier() for part in re.split("[.:,]", request)):
            print(f"error: {request!r} is not a module's name. Give it as `import` takes it.", file=sys.stderr)
            return 2
    seen = examine(requests, [".", *folders])
    text = "\n" + json.dumps(seen) if "--json" in arguments else block(seen)
    print(text.encode("ascii", "backslashreplace").decode())
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
