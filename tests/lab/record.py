"""What `--update-snapshots` keeps of a scenario that passed: a short log, its comment, and a line in the record."""

import json
import re

import bot
from tests.lab.advice import read_advice
from tests.lab.scenario import ANY
from tests.lab.shell import LabError
from tests.reports import FOLDER, answer
from tools.proofs import RECORD, digest, read_record, remedy_names

LOGS = RECORD.parent / "logs"  # of the scenarios that name no cause
_LONGEST_LINE = 600
_AROUND = 12
# Addresses of the tools' own manuals stay. Any other may be the host's package index.
_ADDRESS = re.compile(r"\b(https?)://(?!(?:[\w.-]*\.(?:pypa\.io|example)|github\.com|numpy\.org)[/:])[^/\s'\"`)]+")


def log_path(scenario):
    cause, _, name = scenario.name.partition("--")
    return LOGS / f"{name}.log" if cause == ANY else FOLDER / f"{cause}--lab{'-' * bool(name)}{name}.log"


def commands(advice):
    return {"fix": list(map(str, advice.fix)), "checks": list(advice.checks)}


def offline_advice(scenario, log):
    return read_advice(scenario.analyse(log).result.comment or "", scenario.install_command)


def keep(scenario, proof):
    whole = scrub(proof.log)
    log = next((text for text in (shorten(whole, scenario), whole) if _serves(text, scenario, proof)), None)
    if log is None:
        raise LabError("scrubbed, or without the scenario's settings, the log gets another answer", whole[-3000:])
    path = log_path(scenario)
    path.parent.mkdir(exist_ok=True)
    path.write_text(log, "utf-8")
    if scenario.cause != ANY:
        (FOLDER / "comments" / f"{path.stem}.md").write_text(bot.classify(log).comment, "utf-8")
    entry = {"digest": digest(scenario.name)}
    if proof.followed:
        entry |= commands(proof.followed)
        entry["remedies"] = [remedy_names(cause)[place] for cause, place in proof.remedies]
        if proof.followed != offline_advice(scenario, log):
            entry["from_index"] = True
    _write(scenario, entry)


def keep_miss(scenario, error):
    log_path(scenario).unlink(missing_ok=True)
    _write(scenario, {"digest": digest(scenario.name), "not_cured": error.reason, "known_fix": scenario.known_fix})


def forget(scenario):
    _write(scenario, None)


def scrub(log):
    return _ADDRESS.sub(r"\1://index.example", log)


def shorten(log, scenario):
    """Keep each command with the start and the end of its output, and the surroundings of the evidence."""
    lines = log.splitlines()
    marks = [0, len(lines), *(number for number, line in enumerate(lines) if line.startswith("$ "))]
    evidence = [each.line - 1 for found in scenario.analyse(log).result.diagnoses for each in found.evidence]
    kept = []
    for number, line in enumerate(lines):
        if any(abs(number - mark) <= _AROUND for mark in (*marks, *evidence)):
            kept.append(line if len(line) <= _LONGEST_LINE or number in evidence else line[:_LONGEST_LINE] + " [...]")
        elif kept[-1:] != ["[...]"]:
            kept.append("[...]")
    return "\n".join(kept) + "\n"


def _serves(log, scenario, proof):
    if (
        scenario.cause != ANY
        and not answer(scenario.analyse(log).result) == answer(bot.classify(log)) == scenario.cause
    ):
        return False
    return not proof.followed or offline_advice(scenario, log) == offline_advice(scenario, proof.log)


def _write(scenario, entry):
    passed = {name: each for name, each in {**read_record(), scenario.name: entry}.items() if each}
    RECORD.write_text(json.dumps({"format": 1, "passed": dict(sorted(passed.items()))}, indent=2) + "\n", "utf-8")
