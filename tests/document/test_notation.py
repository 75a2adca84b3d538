import pytest
from sympy import Rational

from tdexam.document.html import MathMl
from tdexam.document.latex import TexMaths
from tdexam.document.model import Filled, Math, Number, Toned, fill
from tdexam.document.notation import Notation, plain
from tdexam.formula import Name, Term, call, letter
from tdexam.i18n import speaking

a, b, c = map(letter, "abc")


def value(text):
    return Term(Rational(text), Name("x"))


@pytest.mark.parametrize(
    ("term", "printed", "typeset"),
    [
        (a - (b - c), "a − (b − c)", "a - (b - c)"),
        ((a + b) * c, "(a + b)·c", r"(a + b)\cdot c"),
        (a * (b / c), "a·(b/c)", r"a\cdot \frac{b}{c}"),
        (a / (b + c), "a/(b + c)", r"\frac{a}{b + c}"),
        ((a / b) ** 2, "(a/b)²", r"(\frac{a}{b})^{2}"),
        (a ** (b - 1), "a^(b − 1)", "a^{b - 1}"),
        (-(a + b), "−(a + b)", "- (a + b)"),
        (letter("Q1", "s′", "a*"), "Q1(s′,a*)", r"Q_{1}(s^{\prime},a^{\ast})"),
        (letter("pi", "left", "s1"), "π(left|s1)", r"\pi (\text{left}\mid \text{s1})"),
    ],
)
def test_brackets_stand_where_the_meaning_needs_them(term, printed, typeset):
    assert plain(Math(term)) == printed
    assert TexMaths().math(Math(term)) == typeset


def test_a_negative_number_is_bracketed_after_an_operator_and_under_a_power():
    term = value("-1") + value("1/2") * value("-1/3") - value("-2") ** 2
    assert plain(Math(Filled(term))) == "−1 + 0.5·(−1/3) − (−2)²"
    assert TexMaths().math(Math(Filled(term))) == r"- 1 + 0.5\cdot (- \frac{1}{3}) - (- 2)^{2}"


@pytest.mark.parametrize(
    ("number", "style", "printed"),
    [
        ("9/4", "auto", "x = 2.25"),
        ("9/4", "fraction", "x = 9/4"),
        ("1/3", "auto", "x = 1/3 ≈ 0.333333"),
        ("1/3", "decimal", "x ≈ 0.333333"),
    ],
)
def test_an_approximation_never_follows_an_equals_sign(number, style, printed):
    assert Notation(style).math(Math(Name("x"), "=", Number(Rational(number)))) == printed


def test_italian_has_decimal_commas_and_parts_arguments_with_semicolons():
    math = Math(Filled(call("max", Rational(3, 2), value("1/2"), value("3/2"))))
    with speaking("it"):
        assert plain(math) == "max(0,5; 1,5)"
        assert TexMaths().math(math) == r"\text{max}(0{,}5;\allowbreak 1{,}5)"
        assert "<mn>0,5</mn>" in MathMl().math(math)


def test_a_message_is_filled_without_reading_braces_in_its_fields():
    assert plain(fill("`{key}` is {what}", key="{x}", what=Toned("bad", "wrong"))) == "`{x}` is wrong"
