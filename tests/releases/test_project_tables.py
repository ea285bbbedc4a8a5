import sys

import pytest
from packaging.utils import is_normalized_name

from bot.releases import trusted
from bot.signatures.filters import FILTERS
from bot.tables import table

ESTABLISHED = table("established")
TOOLS = table("toolchains")["tools"]


def test_established_names_are_canonical_and_no_impostors():
    names = ESTABLISHED["projects"]
    assert names == sorted(set(names))
    assert [name for name in names if not is_normalized_name(name) or trusted.is_impostor(name)] == []
    assert not sys.stdlib_module_names.intersection(names)


def test_import_names_lead_to_established_projects():
    assert set(ESTABLISHED["import_names"].values()) <= set(ESTABLISHED["projects"])
    assert not sys.stdlib_module_names.intersection(ESTABLISHED["import_names"])


@pytest.mark.parametrize(("project", "needs"), table("build_needs")["projects"].items())
def test_a_build_needs_only_what_can_be_installed(project, needs):
    for name in (project, needs.get("instead", project)):
        assert trusted.is_well_known(name)
    for library in needs.get("libraries", ()):
        assert FILTERS["lookup"](library, table("headers")["libraries"])["apt"]
    for tool in needs.get("tools", ()):
        assert FILTERS["lookup"](tool, TOOLS)["command"] == tool
