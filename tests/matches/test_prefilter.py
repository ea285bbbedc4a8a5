from hypothesis import given
from hypothesis import strategies as st

from bot.matches.prefilter import Prefilter
from bot.signatures.model import Probe

OVERLAPPING = [Probe(word, [((word.encode(),),)]) for word in ("abab", "baba", "aabab", "aaaa", "bbab")]
TWO_CHOICES = Probe("failed.*install", [((b"failed",), (b"install",))])
LOG = "failed\nto install"


@given(st.text("ab", max_size=60))
def test_short_text_is_searched_as_the_automaton_would(text):
    flat, used = text.encode(), Prefilter(OVERLAPPING)
    used.search(b"z" * 100_000)
    assert Prefilter(OVERLAPPING).search(flat) == used.search(flat)


def test_a_recurring_literal_yields_to_another():
    assert Prefilter([TWO_CHOICES], {b"other"}).hits(LOG) == {TWO_CHOICES.source: [(0, 0)]}
    assert Prefilter([TWO_CHOICES], {b"other"}, {b"failed"}).hits(LOG) == {TWO_CHOICES.source: [(1, 1)]}


def test_a_recurring_literal_is_better_than_a_common_one():
    assert Prefilter([TWO_CHOICES], {b"failed"}, {b"install"}).hits(LOG) == {TWO_CHOICES.source: [(1, 1)]}
