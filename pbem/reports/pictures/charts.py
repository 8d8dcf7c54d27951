"""Line charts by round. A seat's line has its own dashes, and ends in its mark."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from pbem.reports.pictures import marks, svg
from pbem.reports.pictures.geometry import Box, Point
from pbem.reports.pictures.svg import INK, PANEL, RULE, SOFT_INK, Gettext, Piece

_WIDTH = 400
_PLOT = Box(40, 44, 352, 214)
_MARK_PITCH = 21


def draw(
    title: str,
    rounds: Sequence[int],
    series: Mapping[str, Sequence[int]],
    names: Mapping[str, str],
    _: Gettext,
) -> Piece:
    highest = max([1, *(value for values in series.values() for value in values)])
    step = _round_step(highest, 5)
    top = -(-highest // step) * step
    xs = [_PLOT.right - _PLOT.width * i / max(1, len(rounds) - 1) for i in range(len(rounds))][::-1]
    lines = {
        seat: [(x, _height(value, top)) for x, value in zip(xs, values, strict=True)]
        for seat, values in series.items()
        if values
    }
    parts = [svg.text(title, 12, 20, 17, anchor="start", room=_WIDTH - 24), *_grid(top, step)]
    every = _round_step(len(rounds), 12)
    for number, x in zip(rounds, xs, strict=True):
        if number % every == 0:
            parts.append(svg.text(str(number), x, _PLOT.bottom + 14, 13, SOFT_INK))
    parts.append(svg.heading(_("Round"), _PLOT.centre[0], _PLOT.bottom + 32, 200, "middle"))
    for seat, y in _end_heights({seat: line[-1][1] for seat, line in lines.items()}).items():
        words = f"{names[seat]}: {', '.join(map(str, series[seat]))}"
        parts.append(svg.tag("g", svg.title(words), _line(seat, lines[seat], y), data_seat=seat))
    latest = {seat: str(series[seat][-1]) for seat in lines}
    legend = marks.legend({seat: names[seat] for seat in series}, _WIDTH, latest)
    return svg.stacked([Piece(_WIDTH, _PLOT.bottom + 44, "".join(parts)), legend])


def _round_step(span: int, most: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * most)


def _height(value: int, top: int) -> float:
    return _PLOT.bottom - _PLOT.height * value / top


def _grid(top: int, step: int) -> Iterator[str]:
    for value in range(0, top + 1, step):
        y = _height(value, top)
        rule = svg.line_path([(_PLOT.left, y), (_PLOT.right, y)])
        yield svg.tag("path", d=rule, stroke=PANEL if value else RULE)
        yield svg.text(str(value), _PLOT.left - 7, y, 13, SOFT_INK, "end")


def _end_heights(ends: Mapping[str, float]) -> dict[str, float]:
    """Marks of lines that end close together move apart, within the plot."""
    heights, floor = {}, _PLOT.top - _MARK_PITCH
    for i, seat in enumerate(sorted(ends, key=ends.__getitem__)):
        lowest = _PLOT.bottom - (len(ends) - 1 - i) * _MARK_PITCH
        floor = heights[seat] = min(max(ends[seat], floor + _MARK_PITCH), lowest)
    return heights


def _line(seat: str, points: list[Point], mark_y: float) -> str:
    style, (x, y) = marks.style(seat), points[-1]
    colour = style.line or style.colour
    line = svg.tag(
        "path",
        d=svg.line_path(points),
        fill="none",
        stroke=colour,
        stroke_width=2.5,
        stroke_dasharray=style.dashes,
        stroke_linejoin="round",
    )
    lead = svg.tag("path", d=svg.line_path([(x, y), (x + 18, mark_y)]), stroke=RULE)
    dot = svg.tag("path", d=style.outline, fill=style.colour, stroke=INK, stroke_width=2)
    dots = [svg.placed(dot, *point, 0.3) for point in points[:: -(-len(points) // 24)]]
    return "".join([lead, line, *dots, marks.mark(seat, x + 28, mark_y, 0.85)])
