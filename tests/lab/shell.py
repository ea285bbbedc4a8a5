"""One shell that lives as long as a scenario, so that `export`, `cd` and `activate` last."""

import shlex
import subprocess
import threading
from dataclasses import dataclass

BASH = ["bash", "--norc"]
_END = b"\x1eexit status "
_MOST_SECONDS = 900


class LabError(AssertionError):
    """A scenario did not go as it says."""

    def __init__(self, reason, output=""):
        super().__init__(f"{reason}:\n{output}" if output else reason)
        self.reason = reason


class NotCuredError(LabError):
    """The install broke as it should, and the bot's comment did not mend it."""


@dataclass(frozen=True)
class Ran:
    command: str
    status: int
    output: str

    def __str__(self):
        return f"$ {self.command}\n{self.output}"


class LiveShell:
    def __init__(self, command, environment):
        self._process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self._process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def run(self, command):
        # conda asks before it acts, and the reporter presses Enter.
        keys = "<(yes '')" if command.startswith("conda ") else "/dev/null"
        line = f"eval {shlex.quote(command)} < {keys}; printf '\\036exit status %d\\n' $?\n"
        self._process.stdin.write(line.encode())
        self._process.stdin.flush()
        watchdog = threading.Timer(_MOST_SECONDS, self._process.kill)
        watchdog.start()
        output = b""
        try:
            for printed in self._process.stdout:
                text, ended, status = printed.partition(_END)
                output += text
                if ended:
                    return Ran(command, int(status), _as_seen(output))
        finally:
            watchdog.cancel()
        raise LabError(f"the shell ended or timed out in `{command}`:\n{_as_seen(output)}")

    def must(self, command, role):
        run = self.run(command)
        if run.status:
            raise LabError(f"{role} exits with {run.status}:\n$ {command}\n{run.output[-3000:]}")
        return run


def _as_seen(output):
    """What stays on a terminal: of a line that was redrawn, the last state."""
    lines = output.decode(errors="replace").removesuffix("\n").split("\n") if output else []
    return "".join(line.rstrip().rpartition("\r")[2] + "\n" for line in lines)
