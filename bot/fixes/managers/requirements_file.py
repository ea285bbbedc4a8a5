"""A requirements file undoes an install the next time that it is used, unless it changes too."""

from collections.abc import Sequence

from bot.fixes.actions import Action, Amend, Install
from bot.fixes.model import Edit
from bot.fixes.wording import listed
from bot.found import bare
from bot.releases.specs import is_bounded, overlap, project_of
from bot.setup.model import Request


def amending(amend: Amend, request: Request) -> Edit | None:
    """None unless the failed install read a file, and its lines for these projects are known."""
    if not request.file or not (amend.requirements or amend.without):
        return None
    if set(amend.replaced) & set(request.requirements):
        return None  # typed beside the file
    return Edit(request.file, tuple(map(bare, amend.replaced)), amend.requirements)


def keeping(install: Install, request: Request) -> list[Edit]:
    """The edit after which the file asks for what `install` brings."""
    if not request.file or request.listed is None or not _lasts(install):
        return []
    removed, added = [], []
    for requirement in install.requirements:
        line = request.listed.get(project_of(requirement))
        if line is None and (is_bounded(requirement) or install.purpose == "add"):
            added.append(requirement)
        elif line and (not overlap(line, requirement) or (install.upgrade and is_bounded(line))):
            removed.append(bare(line))
            added.append(requirement)
    return [Edit(request.file, tuple(removed), tuple(added))] if added else []


def advice(actions: Sequence[Action], request: Request) -> list[str]:
    if not request.file or request.listed is not None:
        return []
    changes = [action for action in actions if isinstance(action, Install) and action.purpose == "change"]
    names = [name for install in changes if _lasts(install) for name in install.projects]
    return [f"If `{request.file}` pins {listed(names, 'or')}, change it there too."] if names else []


def _lasts(install: Install) -> bool:
    from_elsewhere = install.addresses() or any("://" in requirement for requirement in install.requirements)
    return install.purpose in ("change", "add") and install.is_by_name and not from_elsewhere
