"""Real virtual environments, with distributions written into them as pip would."""

import base64
import hashlib
import subprocess
import venv

from bot.setup.probing import PROBE


class BuiltVenv:
    def __init__(self, prefix):
        venv.create(prefix, symlinks=True)
        self.prefix, self.python = prefix, prefix / "bin" / "python"
        self.site = next(prefix.glob("lib/python*/site-packages"))
        self.install("pip", "24.0", {"pip/__init__.py": ""})
        (prefix / "bin" / "pip").write_text(f"#!{self.python}\n")
        (prefix / "bin" / "pip").chmod(0o755)

    def install(self, name, version, files=None, requires=(), installer="pip", **info):
        record = ""
        for path, content in (files or {f"{name}/__init__.py": "value = 1\n"}).items():
            data = content.encode() if isinstance(content, str) else content.read_bytes()
            (self.site / path).parent.mkdir(parents=True, exist_ok=True)
            (self.site / path).write_bytes(data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
            record += f"{path},sha256={digest},{len(data)}\n"
        folder = self.site / f"{name.replace('-', '_')}-{version}.dist-info"
        folder.mkdir()
        metadata = f"Name: {name}\nVersion: {version}\n" + "".join(f"Requires-Dist: {each}\n" for each in requires)
        for file, text in {"METADATA": metadata, "RECORD": record, "INSTALLER": installer, **info}.items():
            (folder / file).write_text(text)

    def torch(self, version, cuda=None, libraries=None, requires=()):
        files = {"torch/__init__.py": "", "torch/version.py": f"__version__ = {version!r}\ncuda = {cuda!r}\n"}
        self.install("torch", version, files | (libraries or {}), requires)

    def program(self, name, script):
        (self.prefix / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.prefix / "bin" / name).chmod(0o755)

    def gpu(self, name, capability, driver, cuda):
        """A stand-in for nvidia-smi."""
        banner = f"| NVIDIA-SMI {driver}    Driver Version: {driver}    CUDA Version: {cuda}  |"
        self.program("nvidia-smi", f'if [ -n "$1" ]; then echo "{name}, {capability}"; else echo "{banner}"; fi')

    def block(self, *modules):
        """What the pasted line prints."""
        command = [self.python, "-c", f"exec(open({str(PROBE)!r}).read())", *modules]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout
