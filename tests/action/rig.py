"""Runs workflows under act, against the `emulate` GitHub server. `.ci/run` installs both."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import requests
import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from github import Auth, Github, GithubIntegration

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".ci/cache"
MODULES = CACHE / "npm/node_modules"
REPOSITORY = "maya/widget"
SOURCE = "OWNER/install-triage"
_PORT = 4010  # free, as the network namespace is new
URL = f"http://127.0.0.1:{_PORT}"

# The two actions that would need the internet.
_STAND_INS = {
    "actions/checkout": {
        "inputs": ("repository", "ref", "token", "path", "persist-credentials"),
        "script": f'test "${{{{ inputs.repository }}}}@${{{{ inputs.ref }}}}" = {SOURCE}@main\n'
        'cp -r "$RIG_SOURCE" "${{ inputs.path }}"',
    },
    "actions/setup-python": {
        "inputs": ("python-version", "update-environment"),
        "script": 'test "${{ inputs.update-environment }}" = false\necho "python-path=$RIG_PYTHON" >> "$GITHUB_OUTPUT"',
    },
}


def require_isolation():
    links = subprocess.run(["ip", "-json", "link", "show", "up"], capture_output=True, check=True).stdout
    names = [link["ifname"] for link in json.loads(links) if link]
    assert names == ["lo"], "act opens an outside socket; run these tests with `.ci/run action`, which isolates them"


@contextmanager
def emulator(folder):
    """Yield a function that makes a workflow token with the given access to issues."""
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
    )
    app = {
        "app_id": 1,
        "slug": "github-actions",
        "name": "Actions",
        "private_key": key.decode(),
        "permissions": {"issues": "write", "contents": "read"},
        "installations": [{"installation_id": 1, "account": "maya"}],
    }
    seed = {
        "tokens": {f"{login}-token": {"login": login} for login in ("maya", "rita")},
        "github": {
            "users": [{"login": "maya"}, {"login": "rita"}],
            "repos": [{"owner": "maya", "name": "widget"}],
            "apps": [app],
        },
    }
    (folder / "seed.yaml").write_text(yaml.safe_dump(seed))
    command = [MODULES / ".bin/emulate", "start", "--service", "github", "--host", "127.0.0.1", "--port", str(_PORT)]
    with subprocess.Popen([*command, "--base-url", URL, "--seed", "seed.yaml"], cwd=folder) as server:
        try:
            _wait_for(server)
            apps = GithubIntegration(auth=Auth.AppAuth("1", key.decode()), base_url=URL)
            yield lambda issues: apps.get_access_token(1, permissions={"issues": issues, "contents": "read"}).token
        finally:
            server.terminate()


def _wait_for(server):
    for _ in range(600):
        assert server.poll() is None, "emulate stopped"
        try:
            requests.get(URL, timeout=60)
            return
        except requests.ConnectionError:
            time.sleep(0.1)
    raise AssertionError("emulate did not start")


def repository_as(login):
    auth = Auth.Token(f"{login}-token")
    return Github(auth=auth, base_url=URL, seconds_between_requests=0, seconds_between_writes=0).get_repo(REPOSITORY)


def payload(name, action, issue, comment=None):
    """One of GitHub's example payloads, made to be about `issue`."""
    events = json.loads((MODULES / "@octokit/webhooks-examples/api.github.com/index.json").read_bytes())
    examples = next(event["examples"] for event in events if event["name"] == name)
    example = next(example for example in examples if example["action"] == action)
    example["issue"] |= {"number": issue.number, "body": issue.body, "user": {"login": issue.user.login}}
    example["issue"].pop("pull_request", None)
    if comment:
        example["comment"] |= {"id": comment.id, "body": comment.body, "user": {"login": comment.user.login}}
    return example


@dataclass(frozen=True)
class WorkflowRun:
    passed: bool
    log: str


class Runner:
    """The calling repository is `self.workspace`; this project is at OWNER/install-triage@main."""

    def __init__(self, folder, token):
        self._folder, self._token = folder, token
        self._source = folder / "source"
        for name in ("bot", "signatures", "requirements", ".github"):
            shutil.copytree(ROOT / name, self._source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("action.yml", "run.py"):
            shutil.copy(ROOT / name, self._source)
        self.workspace = folder / "caller"
        shutil.copytree(ROOT / ".github", self.workspace / ".github")
        self._repositories = {f"{SOURCE}@main": self._source}
        text = (ROOT / "action.yml").read_text() + (ROOT / ".github/workflows/triage.yml").read_text()
        for name, stand_in in _STAND_INS.items():
            reference = next(word for word in text.split() if word.startswith(f"{name}@"))
            self._repositories[reference] = _write_action(folder / name, **stand_in)

    def run(self, workflow, event_name, event, issues="write"):
        (self.workspace / ".github/workflows/caller.yml").write_text(workflow)
        (self._folder / "event.json").write_text(json.dumps(event))
        environment = {
            "GITHUB_API_URL": URL,
            "GITHUB_REPOSITORY": REPOSITORY,
            "PIP_NO_INDEX": 1,
            "PIP_FIND_LINKS": CACHE / "wheels",
            "RIG_PYTHON": Path(sys.executable).resolve(),
            "RIG_SOURCE": self._source,
        }
        command = ["env", "ACT_DISABLE_VERSION_CHECK=1", "act", event_name, "-C", self.workspace]
        command += ["-W", ".github/workflows/caller.yml", "-e", self._folder / "event.json"]
        command += ["-P", "ubuntu-latest=-self-hosted", "--no-cache-server", "--container-daemon-socket", "-"]
        command += ["-s", f"GITHUB_TOKEN={self._token(issues)}"]
        command += [f"--env={name}={value}" for name, value in environment.items()]
        command += [f"--local-repository={name}={path}" for name, path in self._repositories.items()]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, timeout=600)
        log = re.sub(r".*(git repository|unable to get git).*\n", "", done.stdout)
        print(log)  # pytest shows it when the test fails
        return WorkflowRun(done.returncode == 0, log)


def _write_action(folder, inputs, script):
    action = {
        "name": folder.name,
        "description": "A stand-in",
        "inputs": {name: {"description": ""} for name in inputs},
        "outputs": {"python-path": {"description": "", "value": "${{ steps.only.outputs.python-path }}"}},
        "runs": {"using": "composite", "steps": [{"id": "only", "shell": "bash", "run": script}]},
    }
    folder.mkdir(parents=True)
    (folder / "action.yml").write_text(yaml.safe_dump(action))
    return folder
