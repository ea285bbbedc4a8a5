"""Pieces as the engine gives them, on a grid of 8 by 16 pixels."""

from bot.images.rows import Piece, doubtful_numbers, printed_lines

ERROR = "ImportError: /opt/lib/ext.so: undefined symbol: _ZNK5torch8autograd4Node4nameEv"


def piece(text, row, column=0, again=None):
    return Piece(300 + 8 * column, 16 * row, 300 + 8 * (column + len(text)), 16 * row + 18, text, again)


def test_a_wrapped_line_is_joined_wherever_it_was_cut():
    for width in range(41, len(ERROR)):
        first, rest = ERROR[:width], ERROR[width:]
        full = piece("Collecting " + "x" * (width - 11), 0)
        pieces = [full, piece(first.strip(), 1), piece(rest.strip(), 2, rest.startswith(" "))]
        assert printed_lines(pieces)[1:] == [ERROR], width


def test_the_longest_line_does_not_swallow_a_prompt_or_an_indented_line():
    assert len(printed_lines([piece(ERROR, 0), piece("$ ls", 1)])) == 2
    assert printed_lines([piece(ERROR, 0), piece("import torch", 1, 4)])[1] == "    import torch"


def test_a_side_bar_and_underlines_are_dropped_and_a_row_is_put_together():
    pieces = [piece("setup.py", 0, -30), piece("2.1.0", 2, 12), piece(ERROR, 0), piece("torch", 2)]
    assert printed_lines([*pieces, piece("AAAAAAAA", 3, 4)]) == [ERROR, "torch       2.1.0"]


def test_a_blank_picture_has_no_lines():
    assert printed_lines([]) == printed_lines([piece("", 0)]) == []


def test_a_number_is_doubtful_until_two_readings_agree():
    pieces = [piece("torch 2.8.0 cu121", 0, again="torch 2.0.0 cu121"), piece("python3.18", 1, again="python3.10")]
    assert doubtful_numbers(pieces) == {"2.8.0", "3.18"}
    assert doubtful_numbers([*pieces, piece("2.8.0", 2, again="2.8.0")]) == {"3.18"}


def test_in_small_type_agreement_proves_nothing():
    assert doubtful_numbers([Piece(0, 0, 6 * 11, 12, "torch 2.8.0", "torch 2.8.0")]) == {"2.8.0"}
    assert doubtful_numbers([]) == set()
