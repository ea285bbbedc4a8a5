"""Read a stranger's image in a child process, with caps on time and memory and none of this process's secrets."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from bot.document import Document
from bot.images.rows import Piece, doubtful_numbers, printed_lines

_SECONDS = 120  # the child also caps its own processor time
_INSTALL_SECONDS = 300
_WORKER = Path(__file__).with_name("worker.py")
_NEEDED_TO_START = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT", "TEMP", "TMPDIR")
# Each thread of these libraries would reserve memory that counts against the cap.
_SETTINGS = {
    "ORT_DISABLE_TELEMETRY": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OPENCV_FOR_THREADS_NUM": "1",
    "MALLOC_ARENA_MAX": "2",
}


class UnreadPictureError(Exception):
    """The message completes "could not be read: ...". A `passing` fault is the engine's, and not the image's."""

    def __init__(self, reason: str, *, passing: bool = False) -> None:
        super().__init__(reason)
        self.passing = passing


def is_installed() -> bool:
    return all(map(find_spec, ("rapidocr", "onnxruntime")))


def install(lock: Path) -> bool:
    """Into this Python's environment, which for the action lasts one job."""
    command = [sys.executable, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    command += ["--only-binary", ":all:", "--require-hashes", "--requirement", str(lock)]
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_TOKEN")}
    try:
        done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, timeout=_INSTALL_SECONDS)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def read_picture(name: str, data: bytes) -> Document:
    environment = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ} | _SETTINGS
    # -I keeps the working folder, which may be a stranger's checkout, off the module path. It hides a user's own
    # site-packages too, so the child is told where the engine is.
    specs = filter(None, map(find_spec, ("rapidocr", "onnxruntime")))
    folders = [str(Path(spec.origin).parent.parent) for spec in specs if spec.origin]
    try:
        done = subprocess.run(
            [sys.executable, "-I", _WORKER, *folders],
            input=data,
            env=environment,
            capture_output=True,
            timeout=_SECONDS,
            check=True,
        )
        answer = json.loads(done.stdout)
    except subprocess.TimeoutExpired:
        raise UnreadPictureError("it took too long to read", passing=True) from None
    except (OSError, ValueError, subprocess.CalledProcessError):
        raise UnreadPictureError("the reader failed, or ran out of time or memory", passing=True) from None
    if "refused" in answer:
        raise UnreadPictureError(answer["refused"])
    return as_document(name, [Piece(*piece) for piece in answer["pieces"]])


def as_document(name: str, pieces: list[Piece]) -> Document:
    return Document(name, "\n".join(printed_lines(pieces)), doubtful_numbers(pieces))
