"""Figures, and the table that they are printed in."""

from dataclasses import dataclass
from statistics import median


@dataclass(frozen=True)
class Row:
    measure: str
    measured: str
    target: str = ""
    met: bool | None = None

    def __str__(self):
        verdict = {True: "yes", False: "**no**", None: ""}[self.met]
        return f"| {self.measure} | {self.target} | {self.measured} | {verdict} |"


HEADING = "| Measure | Target | Measured | Met |\n|---|---|---|---|"


def percentile(values, share):
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))] if ordered else float("nan")


def medians(runs):
    """Each run is a dictionary of figures."""
    return {name: median(run[name] for run in runs) for name in runs[0]}


def ratio(measure, ours, theirs, unit, at_most=None, at_least=None):
    """`ours` and `theirs` hold a figure for each run. The range is that of the runs' own ratios."""
    top, bottom = median(ours), median(theirs)
    each = [a / b for a, b in zip(ours, theirs, strict=True)]
    measured = (
        f"{top / bottom:.2f}x ({min(each):.2f}-{max(each):.2f}):"
        f" {figure(top)} against {figure(bottom)} {unit}"
    )
    if at_most is not None:
        return Row(measure, measured, f"at most {at_most}x", top / bottom <= at_most)
    if at_least is not None:
        return Row(measure, measured, f"at least {at_least}x", top / bottom >= at_least)
    return Row(measure, measured)


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def column(runs, name):
    return [run[name] for run in runs]
