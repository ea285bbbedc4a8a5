"""A project with signatures of its own, so that these tests do not move with the built-in ones."""

import json
from datetime import date, timedelta

from tests.fake_github import FakeGitHub
from tests.fake_github.api import route

SIGNATURE = """
format: 1
title: The {part} package is older than the runtime
patterns:
  - regex: acme {part} were built for ABI (?P<built>\\d+)
    confidence: {confidence}
    examples: ["RuntimeError: acme {part} were built for ABI 3"]
    counterexamples: ["acme {part} were built"]
diagnosis: The {part} speak ABI {{{{ built }}}}.
remedies:
  - say: "Upgrade them:"
    install: {{pip: "acme-{part}"}}
links: [{{title: The ABI guide, url: "https://example.org/abi"}}]
"""
SETTINGS = "signatures: .github/own\n"
KERNELS = "```\nRuntimeError: acme kernels were built for ABI 3\n```"
CODECS = "```\nRuntimeError: acme codecs were built for ABI 3\n```"
VAGUE = "```\nERROR: Failed building wheel for acme\n```"
CHAT = "Is there a paper about this?"


def write_project(folder):
    (folder / ".github/own/abi").mkdir(parents=True)
    (folder / ".github/install-triage.yml").write_text(SETTINGS)
    for part, confidence in (("kernels", "high"), ("codecs", "medium")):
        (folder / f".github/own/abi/stale-{part}.yaml").write_text(SIGNATURE.format(part=part, confidence=confidence))


def stamp(day):
    return f"{date(2026, 1, 1) + timedelta(day)}T12:00:00Z"


def exported(number, body, title="It stops", day=0, **more):
    """An issue as `gh issue list --json` writes it."""
    url = f"https://github.com/acme/widget/issues/{number}"
    return {"number": number, "title": title, "body": body, "url": url, "createdAt": stamp(day), **more}


def exported_comment(marker, up=0, down=0, login="github-actions"):
    counts = {"THUMBS_UP": up, "THUMBS_DOWN": down, "HEART": 7}
    groups = [{"content": content, "users": {"totalCount": count}} for content, count in counts.items() if count]
    return {"author": {"login": login}, "body": f"<!-- install-triage v1 {marker} -->\nText", "reactionGroups": groups}


def write_lines(path, issues):
    path.write_text("".join(json.dumps(issue) + "\n" for issue in issues))
    return path


class ListingGitHub(FakeGitHub):
    """Adds the list of all comments, and has small pages. `reactions` maps a comment's id to its 👍 and 👎."""

    page_size = 3

    def __init__(self, prefix=""):
        super().__init__(prefix)
        self.permissions = {"issues": "read"}
        self.reactions = {}

    def open_on(self, day, body, **state):
        issue = self.open_issue(body, **state)
        issue.created_at = stamp(day)
        return issue

    def comment_on(self, issue, author, body, reactions=(0, 0)):
        comment = issue.comment(author, body)
        comment.created_at = issue.created_at
        self.reactions[comment.id] = reactions

    def newest_first(self, request, items, shape):
        request.query["per_page"] = self.page_size
        return super().newest_first(request, items, shape)

    @route("GET", "/repos/{owner}/{repo}/issues/comments")
    def _list_all_comments(self, request):
        assert "sort" in request.query, "GitHub ignores `direction` without it"
        pairs = [(issue, comment) for issue in self.issues.values() for comment in issue.comments]
        return self.newest_first(request, pairs, lambda pair: self._with_reactions(*pair))

    def _with_reactions(self, issue, comment):
        shape, (up, down) = self.shapes.comment(issue, comment), self.reactions.get(comment.id, (0, 0))
        others = dict.fromkeys(("laugh", "confused", "heart", "hooray", "eyes", "rocket"), 0)
        return shape | {"reactions": {"url": shape["url"], "total_count": up + down, "+1": up, "-1": down, **others}}
