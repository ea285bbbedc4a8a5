"""Fixes that are worked out from a package index on loopback."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.fixes.goals.agreeing import Agree
from bot.fixes.goals.providing import ProvideModule
from bot.fixes.goals.python import UsePython
from bot.fixes.goals.reconciling import Reconcile
from bot.fixes.goals.requiring import Replace, Require
from bot.fixes.goals.stepping_back import StepBack
from bot.fixes.goals.wheels import UseWheel
from bot.fixes.model import Again, Edit, Fix, Impossible
from bot.fixes.planner import plan
from bot.found import found
from bot.pipeline import default_classifier
from bot.releases.catalogue import Releases
from bot.reply.advice import fix_blocks
from bot.setup.model import Installed, Interpreter, Machine, Request, Setup

OLD = ["cp312-cp312-manylinux2014_x86_64"]
NEW = [*OLD, "cp313-cp313-manylinux2014_x86_64"]
TODAY = datetime(2025, 6, 10, tzinfo=UTC)


def setup_with(*typed, installing=True, manager="pip", request=None, in_use=(), **versions):
    return Setup(
        Interpreter("3.13.1", manager),
        Machine("linux"),
        installed={name: Installed(found(name), version) for name, version in versions.items()},
        request=request or Request(tuple(map(found, typed)), whole=bool(typed), typed=bool(typed)),
        installing=installing,
        in_use=tuple(map(found, in_use)),
    )


def fix_for(goal, setup, index):
    access = index and index.access()
    return plan([goal], setup, Releases(default_classifier().database.packages, None, access, TODAY))


def words(fix):
    return " ".join(block for block in fix_blocks(fix) if isinstance(block, str))


@pytest.fixture
def av(index):
    for version, tags in (("12.0", OLD), ("12.3", OLD), ("13.0", NEW), ("13.1", NEW), ("14.0", NEW)):
        index.add("av", version, tags=tags)
    return UseWheel(found("av"), "12.0", found("av==12.0"))


def test_a_pin_without_a_wheel_moves_to_the_nearest_series_that_has_one(index, av):
    fix = fix_for(av, setup_with("av==12.0"), index)
    assert fix.commands == ('python -m pip install "av>=13.0,<14"',)
    assert "has no wheel for Python 3.13 on Linux" in words(fix)
    assert fix.resolved == "This resolves with wheels alone for Python 3.13 on Linux."


def test_the_same_goes_through_a_project_and_through_a_requirements_file(index, av):
    assert fix_for(av, setup_with("av==12.0", manager="uv-project"), index).commands == ('uv add "av>=13.0,<14"',)
    listed = Request(file="requirements.txt", listed={"av": found("av==12.0")})
    steps = fix_for(av, setup_with(request=listed), index).steps
    assert steps[1:] == (Edit("requirements.txt", ("av==12.0",), ("av>=13.0,<14",)), Again())


def test_a_private_name_stays_out_of_the_command_and_away_from_the_index(index, av):
    goal = replace(av, requirement=found("av"), version="12.0", required_by=(found("acme-private"),))
    fix = fix_for(goal, setup_with("acme-private"), index)
    assert (fix.commands, fix.steps[-1]) == ((), Again('"av>=13.0,<14"'))
    assert "acme-private" not in str(index.requests)


def test_where_a_dependency_is_pinned_what_was_asked_for_moves(index):
    index.add("pydantic-core", "2.14", tags=OLD, date="2024-01-01")
    index.add("pydantic-core", "2.20", tags=NEW, date="2024-06-01")
    for version, core, date in (
        ("2.5", "2.14", "2024-01-01"),
        ("2.8", "2.20", "2024-06-01"),
        ("2.9", "2.20", "2024-09-01"),
    ):
        index.add("pydantic", version, requires=[f"pydantic-core=={core}"], date=date)
    goal = UseWheel(found("pydantic-core"), "2.14", found("pydantic-core==2.14"), (found("pydantic"),))
    fix = fix_for(goal, setup_with("pydantic==2.5"), index)
    assert fix.commands == ("python -m pip install --only-binary :all: pydantic==2.8",)


def test_with_no_such_release_it_is_the_python_that_changes(index):
    index.add("av", "12.0", tags=OLD)
    fix = fix_for(UseWheel(found("av"), "12.0"), setup_with("av==12.0"), index)
    assert fix.commands[0] == "python3.12 -m venv fresh-env"


def test_a_release_that_has_a_wheel_is_not_moved(index, av):
    assert isinstance(fix_for(replace(av, version="13.1", confirmed=True), setup_with("av==13.1"), index), Impossible)


def test_without_the_index_the_installer_is_told_to_look_for_a_wheel(av):
    fix = fix_for(av, setup_with("av==12.0"), None)
    assert (fix.commands, fix.resolved) == (('python -m pip install --only-binary :all: "av>=12.0"',), None)
    assert isinstance(fix_for(replace(av, confirmed=True), setup_with("av==12.0"), None), Impossible)


@pytest.fixture
def werkzeug(index):
    for version, source, date in (("2.3", "def url_quote(): ...", "2023-04-01"), ("3.0", "", "2023-09-30")):
        index.add("werkzeug", version, files={"werkzeug/__init__.py": "", "werkzeug/urls.py": source}, date=date)
    using = {"flask/__init__.py": "", "flask/app.py": "from werkzeug.urls import url_quote"}
    index.add("flask", "2.1", files=using, requires=["werkzeug>=2"], date="2023-05-01")
    return Agree(
        found("werkzeug.urls"), found("url_quote"), None, found("flask"), found("/v/site-packages/flask/app.py")
    )


def test_a_vanished_name_holds_the_dependency_at_the_boundary(index, werkzeug):
    fix = fix_for(werkzeug, setup_with(installing=False, in_use=["flask"], flask="2.1", werkzeug="3.0"), index)
    assert fix.commands == ('python -m pip install "werkzeug<3.0"',)
    assert "beside `flask==2.1`" in fix.resolved


@pytest.mark.parametrize(
    ("release", "date", "command"),
    [
        ("3.0", "2023-10-01", 'python -m pip install "flask>=3.0"'),
        ("5.0", "2025-01-01", 'python -m pip install "werkzeug<3.0"'),
    ],
)
def test_a_dependent_that_copes_is_upgraded_unless_that_is_a_long_leap(index, werkzeug, release, date, command):
    files = {"flask/__init__.py": "", "flask/app.py": "from urllib.parse import quote"}
    index.add("flask", release, files=files, requires=["werkzeug>=3"], date=date)
    fix = fix_for(werkzeug, setup_with(installing=False, flask="2.1", werkzeug="3.0"), index)
    assert fix.commands == (command,)


def test_a_pair_out_of_step_gets_what_the_installed_one_requires(index):
    index.add("pydantic", "2.9", requires=["pydantic-core==2.23"])
    for version in ("2.23", "2.40"):
        index.add("pydantic-core", version)
    setup = setup_with(installing=False, **{"pydantic": "2.9", "pydantic-core": "2.40"})
    fix = fix_for(Agree(found("pydantic_core"), found("gone"), None, found("pydantic")), setup, index)
    assert fix.commands == ("python -m pip install pydantic-core==2.23",)


def test_what_would_break_the_reporters_own_package_is_not_given(index):
    index.add("vllm", "0.6.0", requires=["pydantic>=2"])
    for version in ("1.10", "2.9"):
        index.add("pydantic", version)
    refused = fix_for(Require(("pydantic<2",)), setup_with(installing=False, vllm="0.6.0"), index)
    assert isinstance(refused, Impossible) and "beside `vllm==0.6.0`" in refused.why
    assert isinstance(fix_for(Require(("pydantic<2",)), setup_with(installing=False), index), Fix)


def test_of_two_pins_one_is_kept_and_the_other_moves_least(index):
    for version, date in (
        ("0.23", "2023-01-01"),
        ("0.24", "2023-04-01"),
        ("0.25", "2023-09-01"),
        ("0.28", "2024-11-01"),
    ):
        index.add("httpx", version, date=date)
    index.add("openai", "1.5", requires=["httpx>=0.25"], date="2024-12-01")
    pins = (found("httpx==0.23"), found("openai==1.5"))
    request = Request(pins, whole=True, typed=True, conflicting=pins[:1], involved=(found("openai"),))
    fix = fix_for(Reconcile(), setup_with(request=request), index)
    assert fix.commands == ("python -m pip install openai==1.5 httpx==0.25",)


@pytest.mark.parametrize(
    ("release", "said"),
    [
        ({"yanked": "see **this** @all", "date": "2024-01-01"}, "was withdrawn (`see **this** @all`)"),
        ({"date": "2025-06-08"}, "days old"),
    ],
)
def test_a_withdrawn_or_new_release_gives_way_to_the_one_before(index, release, said):
    index.add("click", "8.1", date="2023-01-01")
    index.add("click", "8.2", **release)
    fix = fix_for(StepBack(found("click")), setup_with(installing=False, click="8.2"), index)
    assert fix.commands == ("python -m pip install click==8.1",)
    assert said in words(fix)


def test_a_settled_release_is_not_blamed(index):
    index.add("click", "8.1", date="2023-01-01")
    index.add("click", "8.2", date="2024-01-01")
    assert isinstance(fix_for(StepBack(found("click")), setup_with(installing=False, click="8.2"), index), Impossible)


def test_with_an_unstated_python_the_installer_picks_the_wheel(index, av):
    setup = replace(setup_with("av==12.0"), interpreter=Interpreter())
    fix = fix_for(replace(av, from_index=True, confirmed=True), setup, index)
    assert fix.commands == ('python -m pip install --only-binary :all: "av>=12.0"',)


def test_a_wheel_that_the_installer_did_not_take_shows_an_intel_mac(index):
    arm, intel = "cp313-cp313-macosx_11_0_arm64", "cp313-cp313-macosx_10_15_x86_64"
    index.add("llvmlite", "0.45.1", tags=[arm, intel])
    index.add("llvmlite", "0.46.0", tags=[arm])
    setup = replace(setup_with(manager="uv-project"), machine=Machine("macos"))
    fix = fix_for(UseWheel(found("llvmlite"), "0.46.0", from_index=True), setup, index)
    assert (fix.commands, fix.assumes) == (("uv add llvmlite==0.45.1",), ("an Intel Mac",))


@pytest.mark.parametrize(("requires", "names"), [(["werkzeug"], "werkzeug flask"), ([], "werkzeug")])
def test_a_declared_dependency_comes_with_all_that_its_dependent_lacks(index, requires, names):
    index.add("werkzeug", "3.0")
    index.add("flask", "3.0", requires=requires)
    fix = fix_for(ProvideModule(found("werkzeug"), found("flask")), setup_with(installing=False), index)
    assert fix.commands == (f"python -m pip install {names}",)


def test_an_upgrade_takes_along_what_the_program_builds_on_it(index):
    index.add("starlette", "0.40")
    index.add("fastapi", "0.115", requires=["starlette<0.41"])
    setup = setup_with(installing=False, in_use=("starlette", "fastapi"))
    fix = fix_for(Agree(dependent=found("starlette")), setup, index)
    assert fix.commands == ("python -m pip install --upgrade starlette fastapi",)


def test_a_module_that_its_release_has_is_put_back(index):
    index.add("pygments", "2.18", files={"pygments/__init__.py": "", "pygments/lexers/__init__.py": ""})
    fix = fix_for(Agree(found("pygments.lexers")), setup_with(installing=False, pygments="2.18"), index)
    assert fix.commands == ("python -m pip install --force-reinstall --no-deps --no-cache-dir pygments==2.18",)


def test_no_upgrade_is_advised_where_the_newest_dependent_asks_for_the_same(index):
    for version, date in (("1.1", "2018-01-01"), ("1.15", "2025-01-01")):
        index.add("scipy", version, files={"scipy/__init__.py": "from numpy import *"}, date=date)
    files = {"seaborn/__init__.py": "from scipy import interp"}
    index.add("seaborn", "0.9", files=files, requires=["scipy"], date="2018-06-01")
    goal = Agree(found("scipy"), found("interp"), None, found("seaborn"), found("/v/site-packages/seaborn/__init__.py"))
    refused = fix_for(goal, setup_with(installing=False), index)
    assert isinstance(refused, Impossible) and "the newest seaborn asks for the same" in refused.passed_over


def test_a_dependency_far_older_than_its_dependent_is_upgraded(index):
    for version, date in (("1.1", "2018-01-01"), ("1.15", "2025-01-01")):
        index.add("scipy", version, files={"scipy/__init__.py": "from numpy import *"}, date=date)
    for version, date in (("0.12", "2023-01-01"), ("0.13", "2025-02-01")):
        index.add("seaborn", version, requires=["scipy"], date=date)
    goal = Agree(found("scipy"), found("novel"), None, found("seaborn"))
    [command] = fix_for(goal, setup_with(installing=False, scipy="1.1", seaborn="0.12"), index).commands
    assert "scipy" in command and "seaborn" not in command


def test_a_moved_pin_gets_the_last_release_of_its_new_series(index):
    for version in ("1.25.11", "1.26.0", "1.26.20", "2.0.0"):
        index.add("urllib3", version, date="2020-01-01")
    index.add("selenium", "4.9.1", requires=["urllib3>=1.26"])
    pins = (found("selenium==4.9.1"), found("urllib3==1.25.11"))
    request = Request(pins, whole=True, typed=True, conflicting=pins, involved=(found("selenium"),))
    assert "urllib3==1.26.20" in fix_for(Reconcile(), setup_with(request=request), index).commands[0]


def test_a_module_that_moved_to_a_pinned_part_has_not_vanished(index):
    widgets = {"PySide6/__init__.py": "", "PySide6/QtWidgets.py": ""}
    index.add("pyside6", "6.2", files=widgets, date="2021-01-01")
    index.add("pyside6", "6.3", files={"PySide6/__init__.py": ""}, requires=["pyside6-essentials==6.3"])
    index.add("pyside6-essentials", "6.3", files=widgets)
    fix = fix_for(Agree(found("PySide6.QtWidgets")), setup_with(installing=False), index)
    assert fix.commands == ("python -m pip install pyside6",)


def test_a_constraint_stays_and_the_other_pin_moves(index):
    for version, needs in (("0.11", "numpy>=1.15"), ("0.13", "numpy>=1.20")):
        index.add("seaborn", version, requires=[needs])
    for version in ("1.19", "1.26"):
        index.add("numpy", version)
    pins = (found("seaborn==0.13"),)
    request = Request(pins, whole=True, typed=True, conflicting=pins, involved=(found("seaborn"),))
    fix = fix_for(Reconcile(found("numpy==1.19")), setup_with(request=request), index)
    assert fix.commands == ("python -m pip install seaborn==0.11",)


def test_a_release_that_the_reporter_has_just_chosen_stays(index, werkzeug):
    index.add("flask", "3.0", requires=["werkzeug>=3"], date="2023-10-01")
    fix = fix_for(werkzeug, setup_with("werkzeug==3.0", installing=False, werkzeug="3.0"), index)
    assert fix.commands == ("python -m pip install --upgrade flask",)


def test_a_hold_names_its_risk_where_the_rest_is_not_known(index, werkzeug):
    fix = fix_for(werkzeug, setup_with(installing=False, werkzeug="3.0"), index)
    assert fix.commands == ('python -m pip install "werkzeug<3.0"',)
    assert "breaks any package that needs a newer `werkzeug`" in words(fix)


def test_a_hold_excludes_releases_that_could_not_be_read(index):
    index.add("emoji", "1.2", files={"emoji/__init__.py": "def get_emoji_regexp(): ..."}, date="2021-01-01")
    index.add("emoji", "2.0", tags=(), source={"setup.py": ""}, date="2022-01-01")
    index.add("emoji", "2.8", files={"emoji/__init__.py": ""}, date="2023-01-01")
    fix = fix_for(Agree(found("emoji"), found("get_emoji_regexp")), setup_with(installing=False), index)
    assert fix.commands == ('python -m pip install "emoji<2.0"',)


@pytest.mark.parametrize(("source", "wanted"), [("def crop(): ...", "moviepy<2.0"), ("", "moviepy<1.0")])
def test_a_boundary_may_lie_among_releases_without_a_wheel(index, source, wanted):
    index.add("moviepy", "0.2", files={"moviepy/__init__.py": "def crop(): ..."}, date="2017-01-01")
    index.add("moviepy", "1.0", tags=(), source={"moviepy/__init__.py": source}, date="2020-01-01")
    index.add("moviepy", "2.0", files={"moviepy/__init__.py": ""}, date="2024-01-01")
    fix = fix_for(Agree(found("moviepy"), found("crop")), setup_with(installing=False), index)
    assert fix.commands == (f'python -m pip install "{wanted}"',)


@pytest.mark.parametrize(
    ("tags", "date", "numpy", "is_held"),
    [
        (OLD, "2023-03-01", "2.1", True),
        (OLD, "2024-09-01", "2.1", False),
        (OLD, "2023-03-01", "1.26", False),
        (["py3-none-manylinux2014_x86_64"], "2023-03-01", "2.1", False),
    ],
)
def test_a_compiled_release_from_before_numpy_2_takes_numpy_1_along(index, tags, date, numpy, is_held):
    for version in ("1.26", "2.1"):
        index.add("numpy", version)
    index.add("scikit-learn", "1.2", tags=tags, requires=["numpy>=1.17"], date=date)
    setup = replace(setup_with(installing=False, numpy=numpy), interpreter=Interpreter("3.12.1", "pip"))
    [command] = fix_for(Require(("scikit-learn<1.3",)), setup, index).commands
    assert command == 'python -m pip install "scikit-learn<1.3"' + ' "numpy<2"' * is_held


def test_two_limits_on_one_project_become_the_narrower(index):
    goals = [Require(("werkzeug<3",)), Require(("werkzeug<2.1",))]
    releases = Releases(default_classifier().database.packages, None, None, TODAY)
    assert plan(goals, setup_with(installing=False), releases).commands == ('python -m pip install "werkzeug<2.1"',)


@pytest.mark.parametrize(("date", "moves"), [("2024-01-01", True), ("2019-01-01", False)])
def test_no_pin_goes_back_to_another_age_because_that_stated_no_limits(index, date, moves):
    for version in ("10", "13"):
        index.add("websockets", version)
    index.add("selenium", "1.0", date=date)
    index.add("selenium", "3.0", requires=["websockets<11"], date="2024-06-01")
    index.add("yfinance", "1.0", requires=["websockets>=13"], date="2025-01-01")
    pins = (found("selenium==3.0"), found("yfinance==1.0"))
    request = Request(pins, whole=True, typed=True, conflicting=pins, involved=(found("selenium"), found("yfinance")))
    assert isinstance(fix_for(Reconcile(), setup_with(request=request), index), Fix) == moves


@pytest.mark.parametrize(("date", "command"), [("2024-02-01", "--upgrade future"), ("2023-01-01", "python3.11")])
def test_a_release_from_after_this_python_comes_before_an_older_python(index, date, command):
    index.add("future", "0.18", date="2019-01-01")
    index.add("future", "1.0", date=date)
    goal = UsePython(at_most="3.11", outdated=found("future"))
    assert command in fix_for(goal, setup_with(installing=False, future="0.18"), index).commands[0]


def test_an_upgrade_takes_along_what_holds_it_back(index):
    for version in ("0.27", "0.40"):
        index.add("starlette", version)
    index.add("fastapi", "0.104", requires=["starlette<0.28"])
    index.add("fastapi", "0.115", requires=["starlette"])
    installed = {
        "starlette": Installed("starlette", "0.27", source="observed"),
        "fastapi": Installed("fastapi", "0.104", requires=("starlette<0.28",), source="observed"),
    }
    setup = replace(setup_with(installing=False), installed=installed, complete=True)
    fix = fix_for(Agree(None, dependent=found("starlette")), setup, index)
    assert fix.commands == ("python -m pip install --upgrade starlette fastapi",)


def test_all_of_pythons_own_modules_leave_a_requirements_file_at_once():
    listed = {name: found(name) for name in ("sqlite3", "json", "tabulate")}
    setup = setup_with(request=Request(file="requirements.txt", listed=listed))
    fix = fix_for(Replace(remove=(found("sqlite3"),), refused=True), setup, None)
    assert Edit("requirements.txt", ("sqlite3", "json"), ()) in fix.steps


def test_a_compiled_part_of_unknown_version_catches_up_with_its_new_dependent(index):
    for version, date in (("3.1.0", "2024-01-01"), ("3.3.0", "2025-01-01"), ("3.3.1", "2025-03-02")):
        index.add("psycopg-binary", version, files={"psycopg_binary/pq.abi3.so": ""}, date=date)
    index.add("psycopg", "3.3.1", date="2025-03-01")
    goal = Agree(found("psycopg_binary.pq"), found("PGcancelConn"), None, found("psycopg"))
    fix = fix_for(goal, setup_with(installing=False, psycopg="3.3.1"), index)
    assert fix.commands == ("python -m pip install --upgrade psycopg-binary",)


@pytest.mark.parametrize(
    ("needed_now", "installed", "is_held"),
    [("3.1", None, True), ("3.1", "3.1", True), ("3.1", "2.2", False), ("2.2", None, False)],
)
def test_an_older_release_takes_along_a_dependency_that_moves_with_it(index, needed_now, installed, is_held):
    index.add("werkzeug", "2.2", date="2022-06-01")
    index.add("werkzeug", "3.1", date="2024-10-01")
    index.add("flask", "2.1", requires=["werkzeug>=2.0"], date="2022-07-01")
    index.add("flask", "3.1", requires=[f"werkzeug>={needed_now}"], date="2024-11-01")
    setup = setup_with(installing=False, **({"werkzeug": installed} if installed else {}))
    [command] = fix_for(Require(("flask<2.2",)), setup, index).commands
    assert command == 'python -m pip install "flask<2.2"' + ' "werkzeug<3"' * is_held


def test_conda_is_not_held_to_a_release_that_only_the_index_is_known_to_have(index, werkzeug):
    index.add("flask", "3.0", files={"flask/app.py": ""}, requires=["werkzeug>=3"], date="2023-10-01")
    setup = setup_with(installing=False, flask="2.1", werkzeug="3.0")
    fix = fix_for(werkzeug, replace(setup, interpreter=Interpreter("3.12.1", "conda", "conda")), index)
    assert (fix.commands, fix.resolved) == (('conda install -y -c conda-forge "flask>2.1"',), None)
