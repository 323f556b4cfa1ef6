import pytest

import regretlab as rl


def test_text_stays_text_in_html():
    html = rl.Table(["<b>"], [[("a & b", "<script>")]]).html()
    assert "<th>&lt;b&gt;</th>" in html
    assert "<td>a &amp; b<br><small>&lt;script&gt;</small></td>" in html


def test_formulas_and_numbers_are_not_translated():
    table = rl.Table(["name", rl.TeX("x_t")], [[("word", rl.TeX("y")), 2]]).translated(str.upper)
    assert table.columns == ("NAME", "x_t")
    assert table.rows == [(("WORD", "y"), 2)]


def test_chinese_columns_line_up_and_zero_has_no_sign():
    assert repr(rl.Table(["损失值"], [[-1e-9]], digits=1)) == "损失值\n   0.0"


def test_a_short_row_is_refused():
    with pytest.raises(ValueError, match=r"rows\[1\] has 1 cells for 2 columns"):
        rl.Table(["a", "b"], [[1, 2], [3]])


def test_an_accent_takes_no_column():
    assert repr(rl.Table(["x\u0304"], [[10]])) == " x\u0304\n10"


def test_a_cell_may_have_no_lines():
    assert "<td></td>" in rl.Table(["a"], [[()]]).html()


def test_bad_digits_are_refused_at_once():
    with pytest.raises(ValueError, match="digits must be a whole number"):
        rl.Table(["a"], [[1.5]], digits=-1)


def test_a_column_with_numbers_is_aligned_right_with_its_heading():
    html = rl.Table(["name", "loss"], [["a", 1], ["b", ""]]).html()
    assert '<th>name</th><th align="right">loss</th>' in html
    assert '<td>a</td><td align="right">1</td></tr><tr><td>b</td><td align="right"></td>' in html
