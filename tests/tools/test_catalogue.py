import re

import pytest

from bot.diagnoses.knowledge import Database
from bot.fixes.goals import GOALS
from tools import catalogue, proofs


def test_the_page_is_current():
    assert catalogue.main(["--check"]) == 0


def test_a_stale_page_is_reported_and_can_be_rewritten(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(catalogue, "PAGE", tmp_path / "catalogue.md")
    monkeypatch.setattr(catalogue, "page", lambda: "new")
    catalogue.PAGE.write_text("old")
    assert catalogue.main(["--check"]) == 1
    assert "python -m tools.catalogue" in capsys.readouterr().err
    assert catalogue.main([]) == catalogue.main(["--check"]) == 0


def test_every_cause_has_an_anchor_a_message_and_a_fix():
    text = catalogue.PAGE.read_text("utf-8")
    entries = dict(entry.split("\n", 1) for entry in text.split("\n## ")[1:])
    assert entries.keys() == Database().signatures.keys() == set(re.findall(r"\]\(#([\w-]+)\)", text))
    for entry in entries.values():
        assert re.search(r"```text\n\S.*\n- \S", entry, re.DOTALL)
    assert "{{" not in text


@pytest.mark.parametrize(("edited", "counts"), [("fails: a  # only a comment is new", True), ("fails: b", False)])
def test_a_fix_counts_only_while_its_scenario_is_as_it_passed(edited, counts, monkeypatch, tmp_path):
    monkeypatch.setattr(proofs, "SCENARIOS", tmp_path)
    scenario = tmp_path / "disk-full--small.yaml"
    scenario.write_text("fails: a")
    entry = {"digest": proofs.digest(scenario.stem), "fix": ["true"], "remedies": proofs.remedy_names("disk-full")[:1]}
    monkeypatch.setattr(catalogue, "read_record", lambda: {scenario.stem: entry})
    scenario.write_text(edited)
    assert f"has proven {int(counts)} of those fixes" in catalogue.page()


def test_a_proof_outlasts_new_words_but_not_a_new_command():
    remedy = {"say": "Make it:", "run": "touch a"}
    assert proofs.remedy_name("x", remedy) == proofs.remedy_name("x", {**remedy, "say": "Create it:"})
    assert proofs.remedy_name("x", remedy) != proofs.remedy_name("x", {**remedy, "run": "touch b"})


def test_every_goal_is_put_into_words():
    assert catalogue.GOALS.keys() == GOALS.keys()
    remedy = {"goal": [{"require": {"requirements": "numpy<2"}}, {"reinstall": True}]}
    assert catalogue.gist(remedy) == "Install `numpy<2`. Install the same release afresh."
