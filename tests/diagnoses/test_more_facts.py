"""Facts that have no bearing on a failure never lose its diagnosis."""

import random

import pytest

import bot
from tests.reports import REPORTS, answer, read

BYSTANDERS = ["certifi", "colorama", "filelock", "idna", "mpmath", "platformdirs", "pytz", "six", "sniffio", "tzdata"]
MACHINE = ["Clang version: Could not collect", "Is debug build: False", "CPU: 16 cores", "Is XNNPACK available: True"]
DIAGNOSED = [path for path in REPORTS if not path.stem.startswith(("none--", "unknown--"))]


def more_facts(chance):
    versions = [(name, f"{chance.randint(1, 9)}.{chance.randint(0, 20)}.0") for name in BYSTANDERS] * chance.randint(
        1, 6
    )
    pip_list = [
        "Package       Version",
        "------------- -------",
        *(f"{name:13} {version}" for name, version in versions),
    ]
    lines = chance.choice([pip_list, [f"{name}=={version}" for name, version in versions], MACHINE * 4])
    return chance.choice(["{}", "```\n{}\n```", "$ pip list\n{}", "### Environment\n\n{}"]).format("\n".join(lines))


@pytest.mark.parametrize("path", DIAGNOSED, ids=lambda path: path.stem)
def test_adding_facts_keeps_the_diagnosis(path):
    title, body = read(path)
    chance = random.Random(path.stem)
    for text in (f"{body}\n{more_facts(chance)}", f"{more_facts(chance)}\n\n{body}"):
        assert answer(bot.classify(text, title)) == path.stem.partition("--")[0], text


@pytest.mark.parametrize("seed", range(12))
def test_a_warning_that_is_all_there_is_stays_the_subject(seed):
    warning = "UserWarning: Failed to load image Python extension: ''"
    assert answer(bot.classify(f"{warning}\n{more_facts(random.Random(seed))}")) == "extension-not-loaded"
