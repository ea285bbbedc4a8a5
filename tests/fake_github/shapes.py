"""Stored things as GitHub's JSON."""

import base64
import hashlib
import zlib
from urllib.parse import quote

_USER_URLS = "avatar html followers following gists starred subscriptions organizations repos events received_events"
_ROLES = ["none", "read", "triage", "write", "maintain", "admin"]


class Shapes:
    def __init__(self, github):
        self._github = github
        self._repository = f"{github.url}/repos/{github.repository}"
        self._page = f"{github.origin}/{github.repository}"

    def user(self, login):
        if login is None:
            return None
        url = f"{self._github.url}/users/{quote(login)}"
        return {
            **_identity(zlib.crc32(login.encode()), url),
            **{f"{name}_url": f"{url}/{name}" for name in _USER_URLS.split()},
            "login": login,
            "type": "Bot" if login.endswith("[bot]") else "User",
            "gravatar_id": "",
            "site_admin": False,
        }

    def issue(self, issue, repository=None):
        repository_url = f"{self._github.url}/repos/{repository}" if repository else self._repository
        url, page = f"{repository_url}/issues/{issue.number}", f"{self._page}/issues/{issue.number}"
        shape = {
            **_identity(issue.number, url),
            **{f"{name}_url": f"{url}/{name}" for name in ("comments", "events", "labels")},
            **self._authorship(issue.author),
            **dict.fromkeys(("assignee", "milestone")),
            "repository_url": repository_url,
            "html_url": page,
            "number": issue.number,
            "title": issue.title,
            "body": issue.body,
            "state": issue.state,
            "state_reason": issue.state_reason,
            "locked": issue.locked,
            "labels": [self.label(name) for name in issue.labels],
            "comments": len(issue.comments),
            "created_at": issue.created_at,
            "updated_at": issue.created_at,
            "closed_at": next((event.created_at for event in issue.events if event.kind == "closed"), None),
        }
        if self._github.has_reactions:
            counts = dict.fromkeys(("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket"), 0)
            shape["reactions"] = {"url": url, "total_count": len(issue.eyes), "eyes": len(issue.eyes), **counts}
        if issue.is_pull_request:
            shape["pull_request"] = dict.fromkeys(("url", "html_url", "diff_url", "patch_url"), page)
        return shape

    def comment(self, issue, comment):
        return {
            **_identity(comment.id, f"{self._repository}/issues/comments/{comment.id}"),
            **self._authorship(comment.author),
            "html_url": f"{self._page}/issues/{issue.number}#issuecomment-{comment.id}",
            "issue_url": f"{self._repository}/issues/{issue.number}",
            "body": comment.body,
            "created_at": comment.created_at,
            "updated_at": comment.updated_at,
        }

    def timeline_comment(self, issue, comment):
        # The description allows no null user here; GitHub names a deleted account "ghost".
        user = self.user(comment.author or "ghost")
        return {**self.comment(issue, comment), "event": "commented", "user": user, "actor": user}

    def event(self, event):
        shape = {
            **_identity(event.id, f"{self._repository}/issues/events/{event.id}"),
            **dict.fromkeys(("commit_id", "commit_url", "performed_via_github_app")),
            "event": event.kind,
            "actor": self.user(event.actor or "ghost"),
            "created_at": event.created_at,
        }
        if event.label:
            shape["label"] = {"name": event.label, "color": self.label(event.label)["color"]}
        if event.kind == "locked":
            shape["lock_reason"] = None
        return shape

    def eyes(self, login):
        return {
            "id": 1,
            "node_id": "N_1",
            "user": self.user(login),
            "content": "eyes",
            "created_at": "2026-01-01T00:00:00Z",
        }

    def label(self, name):
        return {
            **_identity(zlib.crc32(name.encode()), f"{self._repository}/labels/{quote(name)}"),
            **dict.fromkeys(("description", "archived_at", "archived_by")),
            "name": name,
            "color": "ededed",
            "default": False,
            **self._github.labels.get(name, {}),
        }

    def permission(self, login):
        role = self._github.roles.get(login, "read")
        flags = {
            flag: _ROLES.index(role) >= rank
            for rank, flag in enumerate(("pull", "triage", "push", "maintain", "admin"), 1)
        }
        return {
            "permission": {"triage": "read", "maintain": "write"}.get(role, role),
            "role_name": role,
            "user": {**self.user(login), "role_name": role, "permissions": flags},
        }

    def entry(self, path):
        url, data = f"{self._repository}/contents/{quote(path)}", self._github.files.get(path)
        return {
            **dict.fromkeys(("url", "git_url", "html_url", "download_url"), url),
            "_links": dict.fromkeys(("self", "git", "html"), url),
            "type": "dir" if data is None else "file",
            "name": path.rpartition("/")[2],
            "path": path,
            "size": len(data or b""),
            "sha": hashlib.sha1(data or b"").hexdigest(),
        }

    def file(self, path):
        content = base64.encodebytes(self._github.files[path]).decode()
        return {**self.entry(path), "encoding": "base64", "content": content}

    def _authorship(self, login):
        return {"user": self.user(login), "author_association": self._github.associations.get(login, "NONE")}


def _identity(id, url):
    return {"id": id, "node_id": f"N_{id}", "url": url}
