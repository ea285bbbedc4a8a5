"""Runs the GitHub side against the fake, with a classifier small enough to predict."""

import re
from types import SimpleNamespace

from bot.github.answer import Knowledge, Triage
from bot.github.api import Api
from bot.github.download import Hosts
from bot.github.event import Trigger
from bot.marker import Marker
from bot.result import Diagnosis, Result

FAILURE = "install-failure"
NEEDS_INFO = "install: needs-info"
VAGUE = "It won't install."
LOADER = "error: loader/no-library"
CUDA = "error: cuda/no-driver"
FOOTER = "\n\n<sub>Automatic diagnosis. If it is wrong, react with 👎.</sub>\n"


class StandInClassifier:
    """Diagnoses each line "error: FAMILY/CAUSE", and asks when told only that it won't install."""

    def __init__(self, settings):
        self._labels = settings.labels

    def analyse(self, documents, unread=()):
        return SimpleNamespace(result=self.classify(documents, unread), index_failed=False, faults=(), failure=None)

    def classify(self, documents, unread=()):
        texts = [(document.name, "".join(document.text)) for document in documents]
        text = "\n".join(text for _, text in texts)
        found = {}
        for name, content in texts:
            for match in re.finditer(r"error: (\w+)/([\w-]+).*", content):
                found.setdefault(match.groups(), f"{name}, line 1: {match[0].strip()}")
        footer = "".join(f"\n\n`{name}` could not be read." for name, _ in unread) + FOOTER
        if found:
            causes = tuple(cause for _, cause in found)
            evidence = "\n".join(found.values())
            comment = (
                f"{Marker('diagnosis', causes).render()}\n**The root cause of this is {' and '.join(causes)}.**\n\n"
                f"<details><summary>Evidence and environment</summary>\n\n"
                f"```text\n{evidence}\n```\n\n</details>{footer}"
            )
            diagnoses = tuple(Diagnosis(cause, family, "high", {}, (), ()) for family, cause in found)
            labels = dict.fromkeys(self._labels.family(family) for family, _ in found)
            return Result("diagnose", diagnoses, (self._labels.failure, *labels), comment)
        if "won't install" in text:
            comment = f"{Marker('request', ()).render()}\nPlease paste the whole log of the failing command.{footer}"
            return Result("ask", (), (self._labels.failure, self._labels.needs_info), comment)
        return Result("silent", (), (), None)


def loopback_hosts(site, storage=None):
    """Every role is played by a test's own server, so that no test can reach the real GitHub."""
    roles = (f"{site.origin}/{role}" for role in ("gist", "raw", "api", "images"))
    return Hosts((site.origin,), (storage or site).origin, *roles, image_storage=())


class Bot:
    def __init__(self, github):
        self._github = github
        self.hosts = loopback_hosts(github)
        self.classifier = StandInClassifier
        self.timeout = 15
        self.waits = []

    def run(self, issue, dry_run=False, **trigger):
        """One workflow run. Afterwards `github.requests` holds that run's requests alone."""
        github = self._github
        github.requests.clear()
        api = Api(github.token, github.url, timeout=self.timeout, sleep=self.waits.append)
        triage = Triage(api, github.repository, self.hosts, dry_run, self._load)
        return triage.answer(Trigger(issue.number, **trigger))

    def _load(self, settings):
        analyse = self.classifier(settings).analyse
        return Knowledge(analyse, {"loader", "cuda", "licence"}, lambda documents: analyse(documents).failure)

    def command(self, issue, author):
        return self.run(issue, command=issue.comment(author, "/triage").id, needs_maintainer=author != issue.author)


def kinds(issue, login="github-actions[bot]"):
    """The kinds of the bot's comments, oldest first."""
    return [comment.body.split()[3] for comment in issue.comments_by(login)]
