import pytest

import bot
from bot.diagnoses.knowledge import Database
from tests.reports import FOLDER, REPORTS, answer, read


@pytest.mark.parametrize("path", REPORTS, ids=lambda path: path.stem)
def test_a_report_gets_its_label_and_its_comment(path, request):
    title, body = read(path)
    result = bot.classify(body, title)
    assert answer(result) == path.stem.partition("--")[0]
    snapshot = FOLDER / "comments" / f"{path.stem}.md"
    if result.comment and request.config.getoption("--update-snapshots"):
        snapshot.write_text(result.comment, "utf-8")
    assert result.comment == (snapshot.read_text("utf-8") if snapshot.exists() else None)


@pytest.mark.parametrize("cause", Database().signatures)
def test_a_cause_has_a_report_and_a_near_miss(cause):
    names = [path.stem for path in REPORTS]
    assert any(name.startswith(f"{cause}--") for name in names)
    assert any(name.endswith(f"--near-{cause}") and not name.startswith(f"{cause}--") for name in names)


def test_no_snapshot_outlives_its_report():
    assert {path.stem for path in (FOLDER / "comments").glob("*.md")} <= {path.stem for path in REPORTS}
