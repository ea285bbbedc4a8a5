"""NVIDIA's libraries as wheels: which one holds a file, and how a loader or a compiler gets to see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.fixes.actions import Action, Run, Say, SetEnv
from bot.setup.model import Setup

_FIRST_WITH_WHEELS = 11
_FIRST_SHARED_FOLDER = 13


@dataclass(frozen=True)
class NvidiaWheel:
    name: str
    folder: str
    """Under `nvidia/`."""

    @classmethod
    def of(cls, row: Mapping[str, Any], cuda: int) -> "NvidiaWheel | None":
        """`row` is one of `libraries` in cuda_libraries.yaml."""
        if "wheel" not in row or cuda < row.get("since", _FIRST_WITH_WHEELS):
            return None
        if cuda >= _FIRST_SHARED_FOLDER and not row.get("apart"):
            return cls(row["wheel"], f"cu{cuda}")
        return cls(f"{row['wheel']}-cu{cuda}", row["folder"]) if "folder" in row else None

    def for_the_loader(self, setup: Setup) -> Action:
        """With its neighbours, which torch may have brought but shows to nobody else."""
        terminal, find = setup.terminal, f"import glob, nvidia.{self.folder} as m"
        if setup.machine.os == "windows" and terminal.kind != "notebook":
            ask = f"python -c \"{find}; print(*glob.glob(m.__path__[0] + '/../*/bin'), sep=';')\""
            ask = (setup.interpreter.executable or "python") + ask.removeprefix("python")
            in_cmd = f'for /f "usebackq delims=" %d in (`{ask}`) do set "PATH=%d;%PATH%"'
            return Run({"powershell": (f'$env:PATH = ({ask}) + ";$env:PATH"',), "cmd": (in_cmd,)})
        if terminal.kind == "sh":
            ask = f'python -c \'{find}; print(*glob.glob(m.__path__[0] + "/../*/lib"), sep=":")\''
            return SetEnv("LD_LIBRARY_PATH", f"$({ask}):$LD_LIBRARY_PATH")
        if terminal.root:
            ask = f"python -c \"{find}; print(*glob.glob(m.__path__[0] + '/../*/lib'), sep=chr(10))\""
            return Run.anywhere(f"{ask} > /etc/ld.so.conf.d/nvidia-wheels.conf && ldconfig")
        end, variable = ("bin", "PATH") if setup.machine.os == "windows" else ("lib", "LD_LIBRARY_PATH")
        return Say(
            f"Then stop Jupyter, add the environment's `site-packages/nvidia/{self.folder}/{end}` to `{variable}`, "
            "and start it again. A change inside the notebook comes too late."
        )


def for_the_compiler(row: Mapping[str, Any]) -> tuple[Action, ...]:
    """For a library that is released apart from the toolkit, and so has the same folder under every CUDA."""
    home = row["variable"]
    return (
        SetEnv(home, f"$(python -c 'import nvidia.{row['folder']} as m; print(m.__path__[0])')"),
        SetEnv("CPATH", f"${home}/include:$CPATH"),
        SetEnv("LIBRARY_PATH", f"${home}/lib:$LIBRARY_PATH"),
    )
