"""Solving for symbols, given some results."""

from collections.abc import Sequence

import sympy

from tdexam import limits
from tdexam.errors import UserError, listing
from tdexam.i18n import _
from tdexam.numerals import Exact

Unknowns = dict[Exact, Exact]


def solve_for(symbols: Sequence[Exact], differences: Sequence[Exact]) -> list[Unknowns]:
    """Every real solution, with each symbol in its range, that makes all the differences 0."""
    fractions = [sympy.cancel(difference).as_numer_denom() for difference in differences]
    polynomials = [top for top, _bottom in fractions if top != 0]
    sought = [each for each in symbols if any(top.has(each) for top in polynomials)]
    if not polynomials or len(sought) > len(polynomials):
        raise _too_few(sought or symbols)
    found = [
        solution
        for solution in (_roots(polynomials, sought) if sought else [])
        if all(_in_range(each, value) for each, value in solution.items())
        and all(sympy.simplify(bottom.xreplace(solution)) != 0 for _top, bottom in fractions)
    ]
    if not found:
        message = _("`given` has no solution with {symbols} in range. Check its values.")
        raise UserError(message.format(symbols=listing(symbols)), key="given")
    return found


def _too_few(symbols: Sequence[Exact]) -> UserError:
    message = _("`given` does not pin down {symbols}: endlessly many values fit. Give another result.")
    return UserError(message.format(symbols=listing(symbols)), key="given")


def _roots(polynomials: Sequence[Exact], symbols: Sequence[Exact]) -> list[Unknowns]:
    """By elimination: a lexicographic Gröbner basis has a polynomial in the last symbol alone."""
    if len(symbols) > 1:
        degrees = (sympy.Poly(each, *symbols).total_degree() for each in polynomials)
        limits.ELIMINATION.check(sympy.prod(max(degree, 1) for degree in degrees), key="given")
    basis = list(sympy.groebner(polynomials, *symbols, order="lex", domain="QQ"))
    *others, last = symbols
    if basis[-1].free_symbols - {last}:
        raise _too_few(symbols)
    roots = [root for root in dict.fromkeys(sympy.Poly(basis[-1], last).real_roots()) if _in_range(last, root)]
    if not others:
        return [{last: root} for root in roots]
    return [{**rest, last: root} for root in roots for rest in _back_substitute(basis[:-1], others, {last: root})]


def _back_substitute(basis: Sequence[Exact], symbols: Sequence[Exact], known: Unknowns) -> list[Unknowns]:
    remaining = [left for each in basis if (left := sympy.expand(each.xreplace(known))) != 0]
    if not remaining:
        raise _too_few(symbols)
    if all(value.is_Rational for value in known.values()):
        return _roots(remaining, symbols)
    solutions: list[Unknowns] = sympy.solve(remaining, symbols, dict=True)
    if any(len(solution) < len(symbols) for solution in solutions):
        raise _too_few(symbols)
    return solutions


def _in_range(symbol: Exact, value: Exact) -> bool:
    return bool(value.is_real and (not symbol.is_nonnegative or 0 <= value <= 1))
