import io

import pytest
from rich.cells import cell_len
from rich.console import Console
from sympy import Rational

from tdexam.document.model import Bars, Calculation, Document, Paragraph, Table, Toned, number
from tdexam.document.terminal import show
from tdexam.formula import Name, Term
from tests.document.pages import MARKUP, everywhere, oversized


def shown(*blocks, width=80, encoding="utf-8", **options):
    file = io.TextIOWrapper(io.BytesIO(), encoding=encoding, newline="")
    show(Document("", blocks), Console(file=file, width=width, **options))
    return file.buffer.getvalue().decode(encoding).splitlines()


def test_columns_line_up_even_with_wide_characters():
    table = Table(["s", "V", "best"], [["状态", number(Rational(-9, 4)), "up"], ["B", "1", "x"]], "lrc")
    assert shown(table) == [
        "  s          V   best",
        "  ───────────────────",
        "  状态   −2.25    up",
        "  B          1    x",
    ]


def test_a_wide_table_goes_on_below_with_its_first_column():
    table = Table(["", *"abcd"], [["row", *["123456"] * 4]], "lrrrr")
    assert [line for line in shown(table, width=26) if "row" in line] == ["  row   123456   123456"] * 2


def test_prose_wraps_within_its_column_and_keeps_its_colour():
    table = Table(["", ""], [["1", Toned("bad", "one two three four five six seven")]], "lp")
    assert shown(table, width=26) == ["  1   one two three four", "      five six seven"]
    assert all("\x1b[31m" in line for line in shown(table, width=26, force_terminal=True, color_system="standard"))


def test_working_becomes_a_chain_of_equals_signs_when_it_is_too_wide():
    working = Calculation([("G", Term(Rational(100), Name("first")) + Term(Rational(200), Name("second")))])
    assert shown(working) == ["  G   first + second   100 + 200   300"]
    assert shown(working, width=28) == ["  G   first + second", "      = 100 + 200 = 300"]


def test_bars_are_in_proportion_and_a_small_one_still_shows():
    lines = shown(Bars([("a", 100, "100"), ("b", 50, "50"), ("c", 1, "1"), ("d", 0, "0")]))
    assert [line.count("█") for line in lines] == [20, 10, 1, 0]
    assert shown(Bars([("half", 0.5, "50%")], full=1))[0].count("█") == 10


def test_users_text_is_not_markup_and_cannot_drive_the_terminal():
    text = "\n".join(shown(*everywhere(MARKUP + "\x1b[2J").blocks, width=400))
    assert text.count(MARKUP) >= 15
    assert "\x1b" not in text


def test_an_ascii_console_gets_spelt_out_signs_in_straight_columns():
    table = Table(["δ", "x"], [[number(Rational(-1)), "1"]], "lr")
    assert shown(table, encoding="ascii") == ["  delta   x", "  ---------", "  -1      1"]


@pytest.mark.parametrize("width", [40, 80])
def test_nothing_runs_off_the_screen(width):
    assert max(map(cell_len, shown(*oversized().blocks, width=width))) <= width


def test_chinese_fills_its_lines_and_none_starts_with_punctuation():
    text = Paragraph("A 是一个很长的句子，没有空格，所以只能在字之间换行。")
    assert shown(text, width=20) == ["A 是一个很长的句子，", "没有空格，所以只能在", "字之间换行。"]
