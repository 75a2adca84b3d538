"""Fitting a table's columns into the room there is. Widths are counted in digits."""

from collections.abc import Iterator, Sequence

GAP = 3
NARROWEST_PROSE = 20


def span(widths: Sequence[int]) -> int:
    return sum(widths) + GAP * (len(widths) - 1)


def in_ems(digits: float) -> str:
    return f"{digits / 2:g}em"


def bands(natural: Sequence[int], align: str, room: int) -> Iterator[dict[int, int]]:
    """Runs of columns that fit side by side, with their widths. Each run repeats the first column."""
    least = [
        min(width, NARROWEST_PROSE if kind == "p" else width, max(room - GAP, 2) // 2)
        for width, kind in zip(natural, align, strict=True)
    ]
    band = {0: least[0]}
    for column in range(1, len(least)):
        if len(band) > 1 and span([*band.values(), least[column]]) > room:
            yield _widened(band, natural, room)
            band = {0: least[0]}
        band[column] = least[column]
    yield _widened(band, natural, room)


def _widened(band: dict[int, int], natural: Sequence[int], room: int) -> dict[int, int]:
    """The spare room shared out evenly, with what one column does not need going to the others."""
    widths = dict(band)
    wanting = sorted(band, key=lambda column: natural[column] - band[column])
    for served, column in enumerate(wanting):
        spare = max(room - span(list(widths.values())), 0)
        widths[column] = min(natural[column], widths[column] + spare // (len(wanting) - served))
    return widths
