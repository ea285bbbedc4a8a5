"""Small pieces of the planner's sentences."""

from collections.abc import Iterable
from dataclasses import replace

from bot.fixes.model import Proposal
from bot.releases.compat.versions import dotted, minor_numbers
from bot.setup.model import Setup

_SYSTEMS = {"linux": "Linux", "windows": "Windows", "macos": "macOS"}


def joined(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(dict.fromkeys(words)) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def listed(names: Iterable[str], last: str = "and") -> str:
    return joined((f"`{name}`" for name in names), last)


def led(proposal: Proposal, why: str) -> Proposal:
    """With a sentence before its own."""
    return replace(proposal, lead=f"{why}. {proposal.lead}")


def system_name(system: str) -> str:
    return _SYSTEMS.get(system, system)


def platform_words(setup: Setup) -> str:
    """`Python 3.13 on Windows`, as far as that is known."""
    machine, python = setup.machine, dotted(minor_numbers(setup.interpreter.version))
    system = "Alpine" if machine.distro == "alpine" else system_name(machine.os) if machine.os else ""
    if machine.os == "macos" and machine.arch:
        system = "an Intel Mac" if machine.arch == "x86_64" else "an Apple-silicon Mac"
        system += f" with macOS {machine.macos}" if machine.macos else ""
    elif system and (machine.bits == 32 or machine.arch not in (None, "x86_64")):
        system = f"32-bit {system}" if machine.bits == 32 else f"{system} {machine.arch}"
    return " on ".join(filter(None, [python and f"Python {python}", system])) or "your Python"
