"""A Setup from what a report says around one error."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bot.found import bare, found
from bot.releases.compat.versions import canonical
from bot.releases.specs import project_of
from bot.setup.environment import Environment
from bot.setup.interpreter import read_interpreter
from bot.setup.model import Installed, Machine, Request, Setup, ShellKind, Source, Terminal
from bot.setup.request import read_request
from bot.setup.statements import OUTPUT_RANK, Statements

_AS_STATED = "os distro distro_name distro_version macos arch bits glibc vendor driver driver_cuda toolkit cuda"
_MOST_INSTALLED = 600


def read_setup(env: Environment, statements: Statements, line: int, installing: bool, in_use: Sequence[str]) -> Setup:
    facts = {fact: getattr(env, fact) for fact in _AS_STATED.split()}
    facts["bits"] = int(facts["bits"]) if facts["bits"] else None
    if env.dockerfile:
        facts["os"] = "linux"  # whatever the host is
    request = read_request(statements, line)
    setup = Setup(
        interpreter=read_interpreter(env),
        machine=Machine(**facts, capabilities=tuple(env.capabilities), jetson=bool(env.jetson)),
        terminal=_terminal(env),
        installed={canonical(bare(each.name)): each for each in _installed(env, statements, line, installing, request)},
        request=request,
        installing=installing,
        in_use=tuple(in_use),
        sources={fact: _source(statements, fact, line) for fact in (*facts, "python") if getattr(env, fact)},
    )
    return statements.observed.over(setup) if statements.observed else setup


def _terminal(env: Environment) -> Terminal:
    kind: ShellKind = "sh"
    if env.dockerfile:
        kind = "dockerfile"
    elif env.notebook:
        kind = "notebook"
    elif env.os == "windows":
        kind = "cmd" if env.shell == "cmd" else "powershell"
    return Terminal(
        kind=kind,
        root=bool(kind == "dockerfile" or env.colab or (env.container if env.root is None else env.root)),
        container=bool(env.container),
        outside_container=bool(env.container and env.docker_run and kind == "sh"),
        vendor_image=bool(env.nvidia_container),
    )


def _installed(
    env: Environment, statements: Statements, line: int, installing: bool, request: Request
) -> Iterator[Installed]:
    requires = defaultdict(list)
    for statement in statements.about("declares", line):
        name, _, *_, requirement = bare(statement.value).split()
        requires[canonical(name)].append(found(requirement.rstrip(",")))
    wanted = {project_of(bare(requirement)) for requirement in request.requirements}
    for name, fact in list(statements.versioned().items())[:_MOST_INSTALLED]:
        source = _source(statements, fact, line)
        # What a failed install asked for or downloaded is not there.
        only_asked = installing and source != "output" and (name in wanted or statements.is_event(fact, line))
        if name != "torch" and not only_asked and (version := env.version(name)):
            yield Installed(found(name), version, requires=tuple(requires.pop(name, ())), source=source)
    yield from (Installed(found(name), requires=tuple(needs)) for name, needs in requires.items() if name != "torch")
    if env.torch or env.variant:
        yield Installed("torch", env.torch, env.variant, env.cxx11, source=_source(statements, "torch", line))


def _source(statements: Statements, fact: str, line: int) -> Source:
    stated = statements.about(fact, line)
    if stated and all(statements.is_pictured(statement.line) for statement in stated):
        return "image"
    ranks = [statement.rank for statement in stated]
    return "prose" if ranks and max(ranks) < OUTPUT_RANK else "output"
