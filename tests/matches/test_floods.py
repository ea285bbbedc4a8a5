"""A flood causes bounded work, counted in characters searched and kept, and hides no other error."""

import pytest

from bot.document import Document
from bot.matches.allowance import Allowance
from bot.matches.scan import Scanner
from bot.pipeline import default_classifier
from tools import sample_logs

NOISE = "[12/900] copying ops/sparse_index.py -> build/lib/ops\n" * 330
FLOODS = [name for name, (_, cause) in sample_logs.floods(0, []).items() if cause]


@pytest.fixture
def searched(monkeypatch):
    sizes, stretches = [], Scanner._stretches

    def counting(*arguments):
        for start, end in stretches(*arguments):
            sizes.append(end - start)
            yield start, end

    monkeypatch.setattr(Scanner, "_stretches", counting)
    return sizes


@pytest.mark.parametrize("name", FLOODS)
def test_a_flood_on_one_line_is_bounded_and_hides_no_other_error(name, searched):
    chunks, cause = sample_logs.floods(6_000_000, [])[name]
    analysis = default_classifier().analyse([Document("log", chunks)])
    assert cause in [diagnosis.cause for diagnosis in analysis.result.diagnoses]
    assert sum(searched) < 14_000_000
    assert len(analysis.report.text) < 500_000


def test_many_small_logs_are_not_all_kept_and_a_later_comment_is():
    logs = [Document(f"{n}.log", [NOISE, f"{sample_logs.MISSING}\n" * (n == 150), NOISE]) for n in range(200)]
    comment = "A remark.\n" * 5000
    analysis = default_classifier().analyse([*logs, Document("comment 1", comment)])
    evidence = analysis.result.diagnoses[0].evidence[0]
    assert (evidence.source, evidence.line) == ("150.log", 331)
    assert len(analysis.report.text) < 1_500_000
    assert analysis.report.text.endswith(comment.strip())


def test_an_error_after_many_progress_bars_is_found():
    bars = "".join(f"Downloading part {n}: 50%\r" for n in range(40_000))
    result = default_classifier().classify([Document("log", f"start\n{bars}{sample_logs.MISSING}\r{bars}\n")])
    assert (result.diagnoses[0].cause, result.diagnoses[0].evidence[0].line) == ("system-library-missing", 2)


def test_what_one_probe_spends_leaves_the_next_its_last_share():
    allowance = Allowance(each=100, total=150, last=10)
    allowance.spend("a", 100)
    assert (allowance.used_up, allowance.left("b")) == ({"a"}, 60)
    allowance.spend("b", 60)
    assert (allowance.used_up, allowance.left("c")) == ({"a", "b"}, 10)
