import pytest

from bot.diagnoses.clauses import clauses


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("a and not b\nand (c or d)", ["a", "not b", "(c or d)"]),
        ("a and b or c", ["a and b or c"]),
        ("a and b if c else d", ["a and b if c else d"]),
        (r'line is like("x\" and (y") and brand.or_else', [r'line is like("x\" and (y")', "brand.or_else"]),
        (None, []),
    ],
)
def test_only_the_outermost_and_parts_a_condition(condition, expected):
    assert list(clauses(condition)) == expected
