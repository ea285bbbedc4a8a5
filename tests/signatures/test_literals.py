import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.signatures.literals import required
from bot.signatures.parse import probe
from bot.signatures.squeeze import squeeze


@pytest.mark.parametrize(
    ("pattern", "literals"),
    [
        (r"cannot open (shared|static) object", ["cannotopensharedobject", "cannotopenstaticobject"]),
        (r"GLIBC_\d+ not found", ["0notfound"]),
        (r"GLIBC_\d+", ["glibc0"]),
        (r"WinError 12[67]|DLL load failed", ["dllloadfailed", "winerror000"]),
        (r"(?P<name>\w+): (fatal )?error", [":error", ":fatalerror"]),
        (r"colou?r map", ["colormap", "colourmap"]),
    ],
)
def test_the_most_telling_literals_come_first(pattern, literals):
    assert sorted(word.decode() for way in probe(pattern).ways for word in way[0]) == literals


@pytest.mark.parametrize("pattern", [r"\w+ \d+", r"killed|\d+", r"(out of memory)?", r"\p{L}+ failed"])
def test_a_pattern_that_can_match_without_a_literal_has_none(pattern):
    assert probe(pattern).ways == []


ATOMS = st.sampled_from(["load", "fail", "ed", " ", r"\d", r"\s", ".", "[ab]", "[^a]", "-", r"\b", "x"])
PATTERNS = st.recursive(
    ATOMS,
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=4).map("".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda parts: f"({'|'.join(parts)})"),
        st.tuples(inner, st.sampled_from(["?", "+", "*", "{2}", "{0,2}"])).map(lambda pair: "({}){}".format(*pair)),
    ),
    max_leaves=10,
)


@given(PATTERNS.map(lambda pattern: pattern.replace(r"\b", "")), st.data())
def test_every_match_holds_the_literals(pattern, data):
    text = data.draw(st.from_regex(re.compile(pattern, re.ASCII), fullmatch=True))
    ways = required(pattern)
    assert not ways or any(all(any(word in squeeze(text) for word in choice) for choice in way) for way in ways)
