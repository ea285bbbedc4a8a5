"""What the failure lab's record proves."""

import hashlib
import json
from pathlib import Path
from typing import Any

from bot.paths import SIGNATURES
from bot.signatures.database import signature_files
from bot.yamlfile import YamlFile

ROOT = Path(__file__).parent.parent
SCENARIOS = ROOT / "tests" / "lab" / "scenarios"
RECORD = ROOT / "tests" / "lab" / "record.json"
_WORDS = ("say", "then")


def read_yaml(path: Path) -> Any:
    return YamlFile(str(path), path.read_bytes()).data


def read_record() -> dict[str, Any]:
    return dict(json.loads(RECORD.read_text("utf-8"))["passed"])


def read_scenario(name: str) -> Any:
    return read_yaml(SCENARIOS / f"{name}.yaml")


def digest(name: str) -> str:
    """Ties a pass to the scenario as it was then, comments and layout aside."""
    return _hashed(read_scenario(name))


def standing_entries(record: dict[str, Any]) -> dict[str, Any]:
    """Those whose scenario has not changed since."""
    names = sorted(path.stem for path in SCENARIOS.glob("*.yaml"))
    return {name: record[name] for name in names if name in record and record[name]["digest"] == digest(name)}


def remedy_names(cause: str) -> list[str]:
    """One for each remedy. It lasts while the remedy is only moved or reworded."""
    path = next(path for path in signature_files(SIGNATURES) if path.stem == cause)
    return [remedy_name(cause, remedy) for remedy in read_yaml(path)["remedies"]]


def remedy_name(cause: str, remedy: dict[str, Any]) -> str:
    return f"{cause}/{_hashed({key: value for key, value in remedy.items() if key not in _WORDS})}"


def _hashed(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
