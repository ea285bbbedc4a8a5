"""Where a reporter works: at a terminal, in a notebook, or on a Dockerfile."""

import shlex
from contextlib import ExitStack
from dataclasses import replace

from tests.lab.advice import FileChange, Restart
from tests.lab.edits import edited
from tests.lab.shell import NotCuredError, Ran

_KERNEL = "~/kernel/bin/python /mnt/projects/kernel.py"


class Console(ExitStack):
    """`start` gives a shell on a fresh machine."""

    language = "sh"

    def __init__(self, scenario, start):
        super().__init__()
        self.scenario = scenario
        self._start = start

    def set_up(self):
        self.close()
        self.shell = self.enter_context(self._start())
        for command in self.scenario.hidden_commands:
            self.shell.must(command, "the set-up")

    def run(self, line):
        return self.shell.run(line)

    def shown(self, run):
        return str(run)

    def must(self, line, role, error=NotCuredError):
        run = self.run(line)
        if run.status:
            raise error(f"{role} exits with {run.status}", f"$ {line}\n{run.output[-3000:]}")
        return run

    def follow(self, steps):
        for step in steps:
            if isinstance(step, FileChange):
                self._change(step)
            elif isinstance(step, Restart):
                self.restart()
            elif step.language not in (None, self.language):
                raise NotCuredError(f"the fix is a `{step.language}` block, and this reporter needs `{self.language}`")
            else:
                self.must(step.line, "the fix")

    def restart(self):
        raise NotCuredError("the fix is for a notebook")

    def _change(self, change):
        file = shlex.quote(change.file)
        before = self.shell.run(f"cat {file}")
        if before.status:
            raise NotCuredError(f"there is no {change.file}")
        self.shell.must(f"printf %s {shlex.quote(edited(before.output, change))} > {file}", "saving a file")


class Kernel(Console):
    """Each line is a cell of a real kernel, whose Python is not the one on PATH."""

    language = "python"

    def set_up(self):
        super().set_up()
        self.restart()

    def restart(self):
        self.shell.must(f"{_KERNEL} restart", "starting the kernel")

    def run(self, line):
        return replace(self.shell.run(f"{_KERNEL} run {shlex.quote(line)}"), command=line)

    def shown(self, run):
        return f"{run.command}\n{run.output}"


class Image(Console):
    """Stands in for Docker: runs RUN, ENV and WORKDIR lines as root, and lays their output out as BuildKit does."""

    language = "dockerfile"

    def set_up(self):
        super().set_up()
        self._count = 0

    def run(self, line):
        instruction, _, rest = line.partition(" ")
        commands = {
            "RUN": f'sudo -E env "PATH=$PATH" HOME=/root USER=root sh -c {shlex.quote(rest)}',
            "ENV": f"export {rest}",
            "WORKDIR": f"sudo mkdir -p {rest} && cd {rest}",
        }
        if instruction not in commands:
            return Ran(line, 1, f"unknown instruction: {instruction}\n")
        return replace(self.shell.run(commands[instruction]), command=line)

    def shown(self, run):
        if run.command.startswith("ENV "):
            return ""
        self._count += 1
        total = sum(not line.startswith("ENV ") for line in (*self.scenario.before, self.scenario.fails))
        step = f"#{self._count + 4}"
        lines = [f"{step} [{self._count + 1}/{total + 1}] {run.command}"]
        lines += [f"{step} 1.000 {line}".rstrip() for line in run.output.splitlines()]
        command = run.command.removeprefix("RUN ").replace('"', '\\"')
        failed = f'process "/bin/sh -c {command}" did not complete successfully: exit code: {run.status}'
        lines += (
            [f"{step} ERROR: {failed}", f"ERROR: failed to solve: {failed}"] if run.status else [f"{step} DONE 1.0s"]
        )
        return "\n".join(lines) + "\n"

    def follow(self, steps):
        """Build again without a cache: with the changed files, and the new lines above the one that failed."""
        self.set_up()
        super().follow([step for step in steps if isinstance(step, FileChange)])
        for line in self.scenario.before:
            self.must(line, "the rebuild")
        super().follow([step for step in steps if not isinstance(step, FileChange)])


PLACES = {"terminal": Console, "notebook": Kernel, "dockerfile": Image}
