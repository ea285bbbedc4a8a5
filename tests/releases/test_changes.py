"""Where an API changed, read from the wheels' source."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packaging.version import Version

from bot.releases.answers import Boundary, Coping, ExpectedApi
from bot.releases.platforms import Platform
from bot.releases.questions.changes import find_boundary
from bot.releases.questions.sources import Presence, SourceReader

QUOTE = ExpectedApi("werkzeug.urls", "url_quote")
LINUX = Platform("3.12", "linux")


@pytest.mark.parametrize(
    ("init", "inner", "api", "expected"),
    [
        ("try:\n    from x import y as f\nexcept E:\n    pass", "", ("f",), "DEFINED"),
        ("def g():\n    f = 1", "", ("f",), "ABSENT"),
        ("f = 1\ndel f", "", ("f",), "ABSENT"),
        ("", "", ("inner",), "DEFINED"),
        ("from .inner import *", "from . import *\ndef f(): ...", ("f",), "DEFINED"),
        ("from .inner import *", "from . import *", ("f",), "ABSENT"),
        ("from .inner import *", "__all__ = ['g']\ndef f(): ...", ("f",), "ABSENT"),
        ("from .inner import *", "__all__ = []\n__all__ += ['g']\nfrom x import f", ("f",), "ABSENT"),
        ("from .compiled import *", "", ("f",), "UNCLEAR"),
        ("def __getattr__(name): ...", "", ("f",), "UNCLEAR"),
        ("LAZY = ['f']\ndef __getattr__(name): ...", "", ("f",), "MENTIONED"),
        ("print 'Python 2'", "", ("f",), "UNCLEAR"),
        ("from .inner import C", "class C:\n    def __init__(self, *, p): ...", ("C", "p"), "DEFINED"),
        ("from .inner import C", "class C:\n    def __init__(self): ...", ("C.__init__", "p"), "ABSENT"),
        ("def f(**options): ...", "", ("f", "p"), "UNCLEAR"),
        ("class C(Base): ...", "", ("C.method",), "UNCLEAR"),
    ],
)
def test_what_a_module_defines(init, inner, api, expected):
    files = {"m/__init__.py": init, "m/inner.py": inner, "m/compiled.abi3.so": ""}
    wheel = SimpleNamespace(paths=frozenset(files), read=lambda path: files[path].encode())
    assert SourceReader(wheel).presence(ExpectedApi("m", *api)) == Presence[expected]


@given(st.integers(2, 200), st.data())
def test_a_single_change_is_found_from_either_side_in_few_reads(count, data):
    versions = [Version(f"1.{minor}") for minor in range(count)]
    edge, vanished = data.draw(st.integers(1, count - 1)), data.draw(st.booleans())
    having = versions[:edge] if vanished else versions[edge:]
    failing = data.draw(st.sampled_from([None, *(each for each in versions if each not in having)]))
    read = set()

    def presence(version):
        read.add(version)
        return Presence.DEFINED if version in having else Presence.ABSENT

    pair = versions[edge - 1 : edge + 1]
    assert find_boundary(versions, presence, presence, failing, None) == Boundary(
        *(pair if vanished else pair[::-1]), "source"
    )
    assert len(read) <= 2 * count.bit_length() + 2


def add_werkzeug(index, old, new):
    for year, version in enumerate(["2.0", "2.0.1", "2.3", "3.0", "3.1"], 2020):
        index.add("werkzeug", version, date=f"{year}-01-01", files=old if version < "3" else new)


def test_a_name_and_a_module_that_vanished(index, published):
    add_werkzeug(index, {"werkzeug/urls.py": "def url_quote(): ...", "werkzeug/old.py": ""}, {"werkzeug/urls.py": ""})
    assert published.boundary("werkzeug", QUOTE, "3.1").specifier == "<3.0"
    assert published.boundary("werkzeug", ExpectedApi("werkzeug.old"), None).specifier == "<3.0"
    assert published.boundary("werkzeug", QUOTE, "2.3") is None  # it is there, so the cause is another
    assert published.boundary("werkzeug", ExpectedApi("werkzeug.urls", "typo"), "3.1") is None


def test_a_name_behind_star_imports_is_followed_when_it_moves(index, published):
    for minor, home in enumerate("aaabbbbb--"):
        files = {f"scipy/{name}.py": "def triu(): ..." * (name == home) for name in "ab"}
        init = {"scipy/__init__.py": "from .a import *\nfrom .b import *"}
        index.add("scipy", f"1.{minor}", date=f"201{minor}-01-01", files=files | init)
    index.add("gensim", "1.0", date="2010-06-01")
    assert published.boundary("scipy", ExpectedApi("scipy", "triu"), "1.9", ("gensim", "1.0")).specifier == "<1.8"


def test_dates_stand_in_where_the_source_does_not_tell(index, published):
    compiled = {"werkzeug/urls.abi3.so": ""}
    add_werkzeug(index, compiled, compiled)
    index.add("flask", "1.0", date="2020-06-01")
    assert published.boundary("werkzeug", QUOTE, "3.1") is None
    found = published.boundary("werkzeug", QUOTE, "3.1", ("flask", "1.0"))
    assert found == Boundary(Version("2.0.1"), Version("2.3"), "estimate")


USES = "from werkzeug.urls import url_quote"


@pytest.mark.parametrize(
    ("source", "requires", "expected"),
    [
        ("from urllib.parse import quote", [], Coping(Version("1.2"), "dropped")),
        (f"try:\n    {USES}\nexcept ImportError:\n    pass", [], Coping(Version("1.2"), "dropped")),
        (USES, ["werkzeug<3"], Coping(Version("1.2"), "excludes")),
        (USES, [], None),
    ],
)
def test_a_release_of_the_dependent_that_copes(index, published, source, requires, expected):
    add_werkzeug(index, {}, {})
    index.add("flask", "1.0", date="2022-01-01", files={"flask/app.py": USES})
    index.add("flask", "1.1", date="2023-02-01", files={"flask/app.py": USES})
    for version in ("1.2", "1.3"):
        index.add("flask", version, date="2023-06-01", files={"flask/app.py": source}, requires=requires)
    index.add("flask", "2.0", date="2025-01-01", files={"flask/app.py": ""}, python=">=3.13")
    assert published.coping_release(("flask", "1.0"), ("werkzeug", "3.0"), LINUX, QUOTE, "flask.app") == expected
