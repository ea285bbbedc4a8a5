"""Write docs/catalogue.md from the signatures and the failure lab's record."""

import argparse
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from bot.compiled import compiled_regex
from bot.paths import SIGNATURES
from bot.signatures import dialect
from bot.signatures.database import signature_files
from tools.proofs import ROOT, SCENARIOS, read_record, read_scenario, read_yaml, remedy_name, standing_entries

PAGE = ROOT / "docs" / "catalogue.md"
_MOST_MESSAGES, _LONGEST_MESSAGE, _MOST_FIXES = 2, 200, 5
_OPENING = """\
<!-- Written by `python -m tools.catalogue`. Edit the signatures, not this page. -->

# Catalogue of causes

The bot has {fixes} fixes for {causes} causes. The [failure lab](lab.md) has proven {proven} of those fixes: a real \
install was broken, the bot chose that fix, and its commands cured it. That holds for the scenario's set-up, on Linux; \
a fix that states a [goal](goals.md) gives other commands on other set-ups. The rest are written from the tools' \
sources and manuals, and from public reports.
{installs}
In a fix, "…" stands for a fact from the report.

| Cause | Family | What is wrong | Fixes proven |
|---|---|---|---|"""
# What each goal asks for. `{}` is its first argument.
GOALS = {
    "agree": "Bring a package and its dependency to releases that work together",
    "agree_on_call": "Install a release that takes this call",
    "before_removal": "Install the last release before the removal",
    "build_here": "Build the package on this machine",
    "build_with": "Give the build the tools that it needs",
    "compile_for": "Compile for the GPU architectures that fit",
    "cuda_toolkit": "Give the build a CUDA toolkit that fits",
    "download_again": "Install again, without the cache",
    "find_provider": "Install the distribution whose wheel has what is missing",
    "find_torch": "Install a torch that is published for this Python and system",
    "leave_path": "Take one folder off PYTHONPATH",
    "match_machine": "Install the package's build for this machine",
    "match_torch": "Install the package's build for this torch",
    "only_on": "Limit that line of the requirements file to its own system",
    "own_copy": "Give this Python its own copy of the package",
    "own_environment": "Install into an environment of your own",
    "prepare_build": "Install all that the project's guide lists for its build",
    "provide_compiler": "Install a compiler",
    "provide_cuda_library": "Install the NVIDIA library that is missing",
    "provide_extra": "Install the optional dependency that the message names",
    "provide_headers": "Install the library's development files",
    "provide_module": "Install the distribution that provides the module",
    "provide_system": "Install the system package that is missing",
    "provide_tool": "Install the build tool, or the release of it that the build needs",
    "reach_index": "Let the installer reach its index",
    "realign": "Upgrade a package that fell behind its dependency, or hold that dependency",
    "reconcile": "Move or drop a pin, so that the requirements agree",
    "reinstall": "Install the same release afresh",
    "replace": "Install {} in place of what clashes with it",
    "require": "Install {}",
    "skip_build": "Avoid the build with a prebuilt package",
    "step_back": "Step back from a release that is withdrawn or very new",
    "torch_for_machine": "Install a torch that fits this machine",
    "unhide_cuda_library": "Stop another copy of an NVIDIA library from hiding the right one",
    "use_gcc": "Build with a GCC that fits",
    "use_python": "Use a Python that the package supports",
    "use_wheel": "Use a release that has a wheel",
}


def page() -> str:
    entries = standing_entries(read_record())
    proven = {name for entry in entries.values() for name in entry.get("remedies", ())}
    signatures = {path: read_yaml(path) for path in signature_files(SIGNATURES)}
    marks = {
        path: [remedy_name(path.stem, remedy) in proven for remedy in signature["remedies"]]
        for path, signature in signatures.items()
    }
    counts = {"fixes": sum(map(len, marks.values())), "proven": sum(map(sum, marks.values())), "causes": len(marks)}
    parts = [_OPENING.format(**counts, installs=_installs(entries))]
    parts[0] += "".join(
        f"\n| [`{path.stem}`](#{path.stem}) | {path.parent.name} | {signature['title']} "
        f"| {sum(marks[path])} of {len(marks[path])} |"
        for path, signature in signatures.items()
    )
    for path, signature in signatures.items():
        parts += _entry(path, signature, marks[path], entries)
    if missed := {name: entry for name, entry in entries.items() if "not_cured" in entry}:
        rows = [f"- {_link(name)}: {entry['not_cured']}." for name, entry in missed.items()]
        parts += ["# Installs that the bot does not cure", "Each scenario holds a fix that does.", "\n".join(rows)]
    return "\n\n".join(parts) + "\n"


def _installs(entries: Mapping[str, Any]) -> str:
    tried = [entry for name, entry in entries.items() if name.startswith("any--")]
    cured = sum("fix" in entry for entry in tried)
    return f"\nThe lab also holds {len(tried)} broken installs of any cause. The bot cures {cured}.\n" * bool(tried)


def _entry(
    path: Path, signature: Mapping[str, Any], marks: Sequence[bool], entries: Mapping[str, Any]
) -> Iterator[str]:
    yield f"## {path.stem}"
    yield f"**{signature['title']}.** Family: {path.parent.name}. [Signature](../{path.relative_to(ROOT).as_posix()})."
    yield "```text\n" + "\n".join(dict.fromkeys(islice(_messages(signature), _MOST_MESSAGES))) + "\n```"
    explained = [cause for part in (signature, *signature["patterns"]) for cause in part.get("explains", ())]
    if explained:
        yield "Explains " + ", ".join(f"[`{cause}`](#{cause})" for cause in dict.fromkeys(explained)) + "."
    gists: dict[str, bool] = {}
    for remedy, is_proven in reversed(list(zip(signature["remedies"], marks, strict=True))):  # the general ones first
        if text := gist(remedy):
            gists[text] = gists.get(text, False) or is_proven
    shown = sorted(gists, key=lambda text: (not gists[text], "…" in text))[:_MOST_FIXES]
    yield "Among its fixes:"
    yield "\n".join(f"- {text}{' **Proven.**' * gists[text]}" for text in shown)
    own = [name for name in entries if name.partition("--")[0] == path.stem]
    cured = [name for name in own if "fix" in entries[name]]
    if scenarios := cured or own:
        reasons = [read_scenario(name).get(key) for name in scenarios for key in ("unproven", "stand_in")]
        verdict = f"{'Cured' if cured else 'Reproduced, but not cured,'} in {', '.join(map(_link, scenarios))}."
        cure = [f"The cure{' in the first' * (len(cured) > 1)}:"] * bool(cured)
        yield " ".join([verdict, *dict.fromkeys(filter(None, reasons)), *cure])
    if cured:
        yield "\n".join(["```sh", *entries[cured[0]]["fix"], "```"])


def _link(name: str) -> str:
    return f"[{name.partition('--')[2] or name}](../{SCENARIOS.relative_to(ROOT).as_posix()}/{name}.yaml)"


def _messages(signature: Mapping[str, Any]) -> Iterator[str]:
    """Of each pattern's first example, the line at which the match starts."""
    for pattern in signature["patterns"]:
        example = pattern["examples"][0]
        text = example if isinstance(example, str) else f"{example.get('title', '')}\n{example.get('body', '')}"
        if found := compiled_regex(dialect.translate(pattern["regex"])).search(text):
            line = text.split("\n")[text.count("\n", 0, found.start())].strip()
            yield line if len(line) <= _LONGEST_MESSAGE else line[:_LONGEST_MESSAGE] + "…"


def gist(remedy: Mapping[str, Any]) -> str | None:
    """The remedy's goals or its first sentence, with a gap for each fact about the reporter."""
    if stated := remedy.get("goal"):
        goals = [each for entry in ([stated] if isinstance(stated, Mapping) else stated) for each in entry.items()]
        return " ".join(dict.fromkeys(GOALS[key].format(_named(arguments)) + "." for key, arguments in goals))
    wording = remedy["say"][-1] if isinstance(remedy["say"], list) else remedy["say"]
    text = " ".join((wording if isinstance(wording, str) else wording["say"]).split())
    if "{%" in text:
        return None
    text = re.sub(r"\{\{.*?\}\}", "…", text.replace("{{ package.name }}", "the package"))
    return re.split(r"(?<=[\w`)]\.) (?=[A-Z])", text)[0].rstrip(".:") + "."


def _named(arguments: Any) -> str:
    if isinstance(arguments, Mapping):
        arguments = arguments.get("requirements") or arguments.get("requirement")
    text = " ".join(map(str, arguments)) if isinstance(arguments, list) else arguments
    if not isinstance(text, str) or "{" in text:
        return "the package that is needed"
    return " and ".join(f"`{word}`" for word in text.split())


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.catalogue", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and exit 1 if the page is stale")
    if not parser.parse_args(arguments).check:
        PAGE.write_text(page(), "utf-8")
    elif not PAGE.exists() or PAGE.read_text("utf-8") != page():
        print(f"{PAGE.name} is stale; run `python -m tools.catalogue`", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
