import pytest

import bot

CLOSING = "ERROR: Failed building wheel for {}\n"
SCREENSHOT = "![image](https://github.com/user-attachments/assets/0000)"


@pytest.mark.parametrize(
    ("title", "body", "command"),
    [
        ("", CLOSING.format("flash-attn"), "python -m pip install --log install.log flash-attn"),
        ("", CLOSING.format("strangers-choice"), "export PIP_LOG=install.log"),
        ("", "PS C:\\work> pip install .\n" + CLOSING.format("ops"), '$env:PIP_LOG = "install.log"'),
        ("", "× Failed to build `ops==1.0`\n╰─▶ The build backend returned an error", "uv pip list"),
        ("Install fails", "It gives this error:\n" + SCREENSHOT, "python -m pip list"),
        ("Cannot install", "", "python -m pip list"),
        ("acme not installing", "Python version 3.12.1", "python -m pip list"),
    ],
)
def test_a_request_has_one_command_to_paste(title, body, command):
    result = bot.classify(body, title)
    assert (result.action, result.labels) == ("ask", ("install-failure", "install: needs-info"))
    assert f"\n{command}\n```" in result.comment
    assert result.comment.count("```") == 2


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Build fails", "ops.cu(12): error: a rule that nobody knows\n" + CLOSING.format("ops")),
        ("The plot looks wrong", SCREENSHOT),
        ("How do I install a release candidate?", ""),
        ("A better warning on failing to import triton", "# Feature\n\nSay which systems lack it."),
        ("[Feature] Hide 'Failed building wheel' noise", CLOSING.format("ops")),
    ],
)
def test_when_in_doubt_it_stays_silent(title, body):
    assert bot.classify(body, title).action == "silent"


@pytest.mark.parametrize(
    "reason",
    [
        "ptxas terminated (signal: 11)",
        "lld-link: error: undefined symbol: march_cells",
        "[2 lines of output]\nLooking for the frobnicator\nGiving up\n[end of output]",
    ],
)
def test_it_does_not_ask_for_a_reason_that_is_shown(reason):
    body = f"Building wheel for ops (setup.py) ... error\n{reason}\n{CLOSING.format('ops')}"
    assert bot.classify(body).action == "silent"


@pytest.mark.parametrize(
    "body",
    [
        "FAILED: ops.o\nninja: build stopped: subcommand failed.",
        "Failed to build `ops==1.0`\nPackage Version\n------- ---\nsix 1.0",
    ],
)
def test_it_asks_for_no_package_list_that_is_there_or_has_no_bearing(body):
    result = bot.classify(body)
    assert result.action == "ask"
    assert "pip" not in result.comment
