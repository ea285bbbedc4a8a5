"""Read the steps out of a rendered comment, as its reporter would."""

import re
from dataclasses import dataclass

_FIX = re.compile(r"^\*\*Fix\.\*\*(.*?)(?=^\*\*Check\.\*\*|^<details>|\Z)", re.DOTALL | re.MULTILINE)
_CHECK = re.compile(r"^\*\*Check\.\*\* (?P<image>In the image, )?`(?P<command>[^`\n]+)`", re.MULTILINE)
_STEP = re.compile(
    r"(?:In `(?P<file>[^`\n]+)`:\n\n)?^```(?P<language>\w*)\n(?P<block>.*?)^```"
    r"|(?P<source>In its source folder)"
    r"|(?P<clean>[Dd]elete the build folder)"
    r"|(?P<restart>Restart the notebook's kernel)"
    r"|Put `(?P<uvx>[^`]+)` right after `uvx`"
    r"|(?P<retry>[Rr]un your install command again)(?:, adding `(?P<options>[^`]+)`)?",
    re.DOTALL | re.MULTILINE,
)
SOURCE_FOLDER = "cd ~/project"
NO_BUILD_FOLDER = "rm -rf build"


@dataclass(frozen=True)
class Typed:
    """A command, a notebook's line or a Dockerfile's. `language` is None for the reporter's own command."""

    line: str
    language: str | None = "sh"

    def __str__(self):
        return self.line


@dataclass(frozen=True)
class FileChange:
    file: str
    language: str
    lines: tuple[str, ...]

    def __str__(self):
        return f"# In {self.file}: {' '.join(self.lines)}"


@dataclass(frozen=True)
class Restart:
    def __str__(self):
        return "# Restart the kernel"


@dataclass(frozen=True)
class Advice:
    fix: tuple[Typed | FileChange | Restart, ...]
    retry: str | None  # the install command as `fix` repeats it
    checks: tuple[str, ...]


def read_advice(comment, install_command):
    fix, retry = [], None
    for step in (step for text in _FIX.findall(comment) for step in _STEP.finditer(text)):
        if step["file"] and step["language"] in ("diff", "toml"):
            fix.append(FileChange(step["file"], step["language"], tuple(step["block"].splitlines())))
        elif step["language"] in ("sh", "python", "dockerfile"):
            fix += [Typed(line, step["language"]) for line in step["block"].splitlines()]
        elif step["source"] or step["clean"]:
            fix.append(Typed(SOURCE_FOLDER if step["source"] else NO_BUILD_FOLDER))
        elif step["restart"]:
            fix.append(Restart())
        elif step["retry"] or step["uvx"]:
            retry = " ".join(filter(None, [install_command, step["options"]]))
            retry = retry.replace("uvx ", f"uvx {step['uvx']} ", 1) if step["uvx"] else retry
            fix.append(Typed(retry, None))
    checks = ("RUN " * bool(check["image"]) + check["command"] for check in _CHECK.finditer(comment))
    return Advice(tuple(fix), retry, tuple(checks))
