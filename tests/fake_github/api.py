"""The endpoints, with GitHub's refusals."""

import re
from dataclasses import dataclass
from urllib.parse import unquote, urlencode

from tests.fake_github import openapi
from tests.fake_github.loopback import LoopbackServer, Reply
from tests.fake_github.shapes import Shapes
from tests.fake_github.state import Clock, Issue

BOT = "github-actions[bot]"
_REPO = "/repos/{owner}/{repo}"
_ISSUE = _REPO + "/issues/{issue_number}"
_ROUTES = []


def route(verb, template):
    """The handler gets the request, then the path's parameters less owner and repo; an issue comes looked up."""
    pattern = re.sub(r"\{(\w+)\}", lambda name: f"(?P<{name[1]}>{_parameter(name[1])})", template)

    def register(handler):
        _ROUTES.append((verb, template, re.compile(pattern), handler))
        return handler

    return register


def _parameter(name):
    return {"path": ".+", "issue_number": r"\d+", "comment_id": r"\d+"}.get(name, "[^/]+")


def refusal(status, message, headers=None, **more):
    body = {"message": message, "documentation_url": "https://docs.github.com/rest", **more}
    return Reply(status, body, headers or {})


NOT_FOUND = refusal(404, "Not Found")
NOT_ACCESSIBLE = refusal(403, "Resource not accessible by integration")


@dataclass
class _Mishap:
    when: object
    reply: Reply
    stored: bool
    times: float


class FakeGitHub(LoopbackServer):
    """One repository. `prefix="/api/v3"` makes it an Enterprise server."""

    repository = "acme/widget"
    token = "fake-token"

    def __init__(self, prefix=""):
        super().__init__()
        self.url = self.origin + prefix
        self._prefix = prefix
        self.login = BOT
        self.permissions = {"issues": "write", "contents": "read"}
        self.archived = False
        self.timeline_lags = False
        self.unindexed = set()  # issues that the search does not know yet
        self.has_reactions = True
        self.roles = {}
        self.associations = {}
        self.files = {}
        self.labels = {}
        self.issues = {}
        self.clock = Clock()
        self.shapes = Shapes(self)
        self._faults = []

    def open_issue(self, body, title="It does not work", author="rita", **state):
        number = len(self.issues) + 1
        self.issues[number] = Issue(self.clock, number, self.clock.tick()[1], title, body, author, **state)
        return self.issues[number]

    def fail(self, when, reply, *, stored=False, times=1):
        """Send `reply` to requests for which `when(request)` holds; with `stored`, after acting on them."""
        self._faults.append(_Mishap(when, reply, stored, times))

    def recover(self):
        self._faults.clear()

    @property
    def writes(self):
        return [request for request in self.requests if request.verb != "GET" and "graphql" not in request.path]

    def answer(self, request):
        fault = next((fault for fault in self._faults if fault.times and fault.when(request)), None)
        if fault is None:
            return self._dispatch(request)
        fault.times -= 1
        if fault.stored:
            self._dispatch(request)
        return fault.reply

    def page(self, request, items, shape=lambda item: item):
        size, number = min(int(request.query.get("per_page", 30)), 100), int(request.query.get("page", 1))
        headers = {}
        if number * size < len(items):
            query = urlencode({**request.query, "page": number + 1})
            headers["Link"] = f'<{self.origin}{request.path}?{query}>; rel="next"'
        return Reply(200, [shape(item) for item in items[(number - 1) * size : number * size]], headers)

    def newest_first(self, request, items, shape):
        assert (request.query.get("sort", "created"), request.query.get("direction", "desc")) == ("created", "desc")
        return self.page(request, items[::-1], shape)

    def _dispatch(self, request):
        token = request.headers.get("authorization", "").rpartition(" ")[2]
        if token != self.token and (token or request.verb != "GET"):
            return refusal(401, "Bad credentials")
        if request.path == self._prefix.removesuffix("/v3") + "/graphql":
            return Reply(200, {"data": {"viewer": {"login": self.login}}})
        assert request.path.startswith(self._prefix), f"{request.path} is outside the API"
        for verb, template, pattern, handler in _ROUTES:
            if verb == request.verb and (match := pattern.fullmatch(request.path.removeprefix(self._prefix))):
                reply = self._handle(
                    request, handler, {key: unquote(value) for key, value in match.groupdict().items()}
                )
                openapi.check(verb, template, request.json, reply)
                return reply
        raise AssertionError(f"the fake has no {request.verb} {request.path}")

    def _handle(self, request, handler, parameters):
        owner, name = parameters.pop("owner", None), parameters.pop("repo", None)
        if owner is None:
            return handler(self, request, **parameters)
        writing = request.verb != "GET"
        issue = self.issues.get(int(parameters.get("issue_number", 0)))
        if issue and issue.transferred and name == "elsewhere":
            return Reply(200, self.shapes.issue(issue, f"{owner}/elsewhere"))
        if f"{owner}/{name}".casefold() != self.repository:
            return NOT_FOUND
        granted = self.permissions.get("contents" if "path" in parameters else "issues")
        if granted is None or (writing and granted != "write"):
            return NOT_ACCESSIBLE
        if writing and self.archived:
            return refusal(403, "Repository was archived so is read-only.")
        if parameters.pop("issue_number", None):
            if issue is None:
                return NOT_FOUND
            if issue.deleted:
                return refusal(410, "This issue was deleted")
            if issue.transferred:
                location = f"{self.url}/repos/{owner}/elsewhere/issues/{issue.number}"
                return refusal(307 if writing else 301, "Moved", {"Location": location})
            parameters["issue"] = issue
        return handler(self, request, **parameters)

    @route("GET", "/user")
    def _get_user(self, request):
        return NOT_ACCESSIBLE

    @route("GET", "/search/issues")
    def _search(self, request):
        """As loose as GitHub's can be: an issue matches if it holds each word somewhere."""
        query = re.fullmatch(r'repo:(\S+) is:issue in:title,body "([^"]*)"', request.query["q"])
        if not query or len(query[2]) > 256 or query[1].casefold() != self.repository:
            return _invalid("Search", "q", "invalid")
        indexed = [i for i in self.issues.values() if i.number not in self.unindexed and not i.is_pull_request]
        hits = [issue for issue in indexed if _words(query[2]) <= _words(f"{issue.title} {issue.body}")]
        items = self.page(request, hits, lambda issue: {**self.shapes.issue(issue), "score": 1}).body
        return Reply(
            200, {"total_count": len(hits), "incomplete_results": False, "search_type": "lexical", "items": items}
        )

    @route("GET", _REPO + "/issues")
    def _list_issues(self, request):
        labels = list(filter(None, request.query.get("labels", "").split(",")))
        issues = [issue for issue in self.issues.values() if request.query.get("state", "open") in ("all", issue.state)]
        return self.newest_first(request, [i for i in issues if all(map(i.find_label, labels))], self.shapes.issue)

    @route("GET", _ISSUE)
    def _get_issue(self, request, issue):
        return Reply(200, self.shapes.issue(issue))

    @route("GET", _ISSUE + "/comments")
    def _list_comments(self, request, issue):
        return self.page(request, issue.comments, lambda comment: self.shapes.comment(issue, comment))

    @route("GET", _ISSUE + "/timeline")
    def _list_timeline(self, request, issue):
        comments = issue.comments[:-1] if self.timeline_lags else issue.comments
        items = [self.shapes.timeline_comment(issue, comment) for comment in comments]
        return self.page(request, sorted([*items, *map(self.shapes.event, issue.events)], key=lambda item: item["id"]))

    @route("POST", _ISSUE + "/comments")
    def _create_comment(self, request, issue):
        if issue.locked:
            return refusal(403, "Unable to create comment because issue is locked.")
        if len(request.json["body"].encode(errors="replace")) > 262_144:
            return _invalid("IssueComment", "body", "unprocessable")
        return Reply(201, self.shapes.comment(issue, issue.comment(self.login, request.json["body"].rstrip())))

    @route("PATCH", _REPO + "/issues/comments/{comment_id}")
    def _edit_comment(self, request, comment_id):
        for issue in self.issues.values():
            for comment in issue.comments:
                if comment.id == int(comment_id):
                    comment.body, comment.updated_at = request.json["body"].rstrip(), self.clock.tick()[1]
                    return Reply(200, self.shapes.comment(issue, comment))
        return NOT_FOUND

    @route("GET", _ISSUE + "/reactions")
    def _list_reactions(self, request, issue):
        return self.page(request, issue.eyes, self.shapes.eyes)

    @route("POST", _ISSUE + "/reactions")
    def _react(self, request, issue):
        assert self.has_reactions and request.json == {"content": "eyes"}
        if self.login in issue.eyes:
            return Reply(200, self.shapes.eyes(self.login))
        issue.eyes.append(self.login)
        return Reply(201, self.shapes.eyes(self.login))

    @route("POST", _ISSUE + "/labels")
    def _add_labels(self, request, issue):
        if len({*issue.labels, *request.json["labels"]}) > 100:
            return _invalid("Issue", "labels", "invalid")
        for name in request.json["labels"]:
            name = self._known_label(name) or name
            self.labels.setdefault(name, {})
            issue.label(self.login, name)
        return Reply(200, [self.shapes.label(name) for name in issue.labels])

    @route("DELETE", _ISSUE + "/labels/{name}")
    def _remove_label(self, request, issue, name):
        if not issue.find_label(name):
            return refusal(404, "Label does not exist")
        issue.unlabel(self.login, issue.find_label(name))
        return Reply(200, [self.shapes.label(name) for name in issue.labels])

    @route("POST", _REPO + "/labels")
    def _create_label(self, request):
        name = request.json["name"]
        if self._known_label(name):
            return _invalid("Label", "name", "already_exists")
        if len(name) > 50 or len(request.json.get("description", "")) > 100:
            return _invalid("Label", "name", "invalid")
        self.labels[name] = request.json
        return Reply(201, self.shapes.label(name))

    @route("GET", _REPO + "/collaborators/{username}/permission")
    def _get_permission(self, request, username):
        return Reply(200, self.shapes.permission(username))

    @route("GET", _REPO + "/contents/{path}")
    def _get_contents(self, request, path):
        if path in self.files:
            return Reply(200, self.shapes.file(path))
        names = {file[len(path) + 1 :].split("/")[0] for file in self.files if file.startswith(path + "/")}
        return Reply(200, [self.shapes.entry(f"{path}/{name}") for name in sorted(names)]) if names else NOT_FOUND

    def _known_label(self, name):
        return next((label for label in self.labels if label.casefold() == name.casefold()), None)


def _words(text):
    return set(re.findall(r"\w+", text.casefold()))


def _invalid(resource, field, code):
    return refusal(422, "Validation Failed", errors=[{"resource": resource, "field": field, "code": code}])
