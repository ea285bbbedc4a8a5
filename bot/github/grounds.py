"""What a posted diagnosis rests on: keeping it within reach, and telling whether the reporter has changed it."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.document import Document
from bot.github.attachments import Caps, Gathered, Link, find_links, gather
from bot.github.download import Hosts
from bot.github.posted import quotations, unread_names
from bot.github.present import PresentReport, comes_from, letters
from bot.github.thread import Comment, Thread


def linked_logs(documents: Sequence[Document], hosts: Hosts) -> dict[Link, Document]:
    """Each link, with the first document that holds it."""
    origins: dict[Link, Document] = {}
    for document in documents:
        for link in find_links("".join(document.text), hosts):
            origins.setdefault(link, document)
    return origins


def gather_with_grounds(documents: Sequence[Document], thread: Thread, hosts: Hosts, caps: Caps) -> Gathered:
    """As `gather`, but a log that the diagnosis quotes is read however many came after it."""
    origins = linked_logs(documents, hosts)
    diagnosis = thread.own_comment("diagnosis")
    evidence = quotations(diagnosis.body) if diagnosis else []
    older = [link for link in list(origins)[: -caps.links] if any(comes_from(quoted, link) for quoted in evidence)]
    if not (older := older[: caps.links]):
        return gather(documents, hosts, caps)

    def without_older(document: Document) -> Document:
        text = "".join(document.text)
        for link in older:
            text = text.replace(link.url, "")
        return Document(document.name, text)

    newer = gather([without_older(document) for document in documents], hosts, caps)
    share = replace(caps, seconds=caps.seconds / len(older))
    reread = {link: gather([Document("", link.url)], hosts, share) for link in older}
    merged = []
    for document in newer.documents:
        merged.append(document)
        merged += [log for link in older if origins[link].name == document.name for log in reread[link].documents[1:]]
    parts = [*reread.values(), newer]
    unread = tuple(entry for part in parts for entry in part.unread)
    return replace(newer, documents=tuple(merged), unread=unread, logs_missing=any(p.logs_missing for p in parts))


def reason_to_keep(diagnosis: Comment, causes: Collection[str], thread: Thread, report: PresentReport) -> str | None:
    """Why a diagnosis stays although this run found only `causes`, which lack one of its own."""
    evidence = quotations(diagnosis.body)
    fates = [report.fate(quoted) for quoted in evidence if not report.would_say(quoted.text)]
    if "unknown" in fates:
        return "it rests on a log that could not be read this time"
    if "removed" in fates or not evidence or report.logs is None:
        return None
    noted = set(map(letters, unread_names(diagnosis.body)))
    newly_unread = any(letters(name) not in noted for name, _ in report.logs.unread)
    if report.logs.logs_missing or (newly_unread and not causes):
        return "it may rest on a log that could not be read this time"
    # A reply that shows the fix working must not be answered with "do not follow its advice".
    replied = any(thread.is_from_reporter(said) and said.id > diagnosis.id for said in thread.comments)
    return "the reporter has not changed what it rests on" if replied and not causes and not report.before else None
