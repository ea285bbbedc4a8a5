"""Write docs/catalogue.md from the signatures and the failure lab's record."""

import argparse
import hashlib
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from bot.compiled import compiled_regex
from bot.paths import SIGNATURES
from bot.signatures import dialect
from bot.signatures.database import signature_files
from bot.yamlfile import YamlFile

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs" / "catalogue.md"
SCENARIOS = ROOT / "tests" / "lab" / "scenarios"
RECORD = ROOT / "tests" / "lab" / "record.json"
PROVEN, REPRODUCED, DOCUMENTED = "proven", "reproduced", "from documentation"
_MOST_MESSAGES, _LONGEST_MESSAGE, _MOST_FIXES = 2, 200, 5
_OPENING = """\
<!-- Written by `python -m tools.catalogue`. Edit the signatures, not this page. -->

# Catalogue of causes

The bot names {total} causes. Each is marked by how far the [failure lab](lab.md) backs it:

- **Proven** ({counts[proven]}): a real install was broken, the bot named the cause, and its comment's commands \
cured it. That covers the fix for the scenario's set-up, on Linux, and not the cause's other fixes.
- **Reproduced** ({counts[reproduced]}): the bot named the cause from a real failure, but the cure needs hardware or \
a person.
- **From documentation** ({counts[from documentation]}): written from the tools' sources and manuals, and from \
public reports.

In a fix, "…" stands for a fact from the report.

| Cause | Family | What is wrong | Backing |
|---|---|---|---|
"""


def read_record() -> dict[str, Any]:
    return dict(json.loads(RECORD.read_text("utf-8"))["passed"])


def read_scenario(name: str) -> Any:
    return _read(SCENARIOS / f"{name}.yaml")


def digest(name: str) -> str:
    """Ties a pass to the scenario as it was then, comments and layout aside."""
    return hashlib.sha256(json.dumps(read_scenario(name), sort_keys=True).encode()).hexdigest()[:12]


def standing(cause: str, record: Mapping[str, Any]) -> tuple[str, list[str]]:
    """How far the lab backs a cause, and by which scenarios. One that has not passed as it stands does not count."""
    names = sorted(path.stem for path in SCENARIOS.glob("*.yaml") if path.stem.partition("--")[0] == cause)
    passed = [name for name in names if record.get(name, {}).get("digest") == digest(name)]
    if proofs := [name for name in passed if record[name].get("fix")]:
        return PROVEN, proofs
    return (REPRODUCED if passed else DOCUMENTED), passed


def page() -> str:
    record = read_record()
    signatures = {path: _read(path) for path in signature_files(SIGNATURES)}
    standings = {path: standing(path.stem, record)[0] for path in signatures}
    counts = Counter(standings.values())
    parts = [_OPENING.format(total=len(signatures), counts=counts).rstrip()]
    parts[0] += "".join(
        f"\n| [`{path.stem}`](#{path.stem}) | {path.parent.name} | {signature['title']} | {standings[path]} |"
        for path, signature in signatures.items()
    )
    for path, signature in signatures.items():
        parts += _entry(path, signature, record)
    return "\n\n".join(parts) + "\n"


def _read(path: Path) -> Any:
    return YamlFile(str(path), path.read_bytes()).data


def _entry(path: Path, signature: Mapping[str, Any], record: Mapping[str, Any]) -> Iterator[str]:
    status, scenarios = standing(path.stem, record)
    yield f"## {path.stem}"
    yield f"**{signature['title']}.** Family: {path.parent.name}. [Signature](../{path.relative_to(ROOT).as_posix()})."
    yield "```text\n" + "\n".join(dict.fromkeys(islice(_messages(signature), _MOST_MESSAGES))) + "\n```"
    explained = [cause for part in (signature, *signature["patterns"]) for cause in part.get("explains", ())]
    if explained:
        yield "Explains " + ", ".join(f"[`{cause}`](#{cause})" for cause in dict.fromkeys(explained)) + "."
    general_first = reversed(signature["remedies"])
    gists = list(dict.fromkeys(filter(None, map(_gist, general_first))))
    gists = sorted(gists, key=lambda gist: "…" in gist)[:_MOST_FIXES]
    yield "Among its fixes:"
    yield "\n".join(f"- {gist}" for gist in gists)
    links = ", ".join(f"[{name}](../{SCENARIOS.relative_to(ROOT).as_posix()}/{name}.yaml)" for name in scenarios)
    reasons = [read_scenario(name).get(key) for name in scenarios for key in ("unproven", "stand_in")]
    verdict = f"**{status.capitalize()}**" + (f" by {links}." if links else ".")
    sentences = [verdict, *dict.fromkeys(filter(None, reasons))]
    if status == PROVEN:
        yield " ".join([*sentences, f"The cure{' in the first' * (len(scenarios) > 1)}:"])
        yield "\n".join(["```sh", *record[scenarios[0]]["fix"], "```"])
    else:
        yield " ".join(sentences)


def _messages(signature: Mapping[str, Any]) -> Iterator[str]:
    """Of each pattern's first example, the line at which the match starts."""
    for pattern in signature["patterns"]:
        example = pattern["examples"][0]
        text = example if isinstance(example, str) else f"{example.get('title', '')}\n{example.get('body', '')}"
        if found := compiled_regex(dialect.translate(pattern["regex"])).search(text):
            line = text.split("\n")[text.count("\n", 0, found.start())].strip()
            yield line if len(line) <= _LONGEST_MESSAGE else line[:_LONGEST_MESSAGE] + "…"


def _gist(remedy: Mapping[str, Any]) -> str | None:
    """The remedy's first sentence, with a gap for each fact about the reporter."""
    wording = remedy["say"][-1] if isinstance(remedy["say"], list) else remedy["say"]
    text = " ".join((wording if isinstance(wording, str) else wording["say"]).split())
    if "{%" in text:
        return None
    text = re.sub(r"\{\{.*?\}\}", "…", text.replace("{{ package.name }}", "the package"))
    return re.split(r"(?<=[\w`)]\.) (?=[A-Z])", text)[0].rstrip(".:") + "."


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
