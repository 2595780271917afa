"""Draws recall times."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure

from benchmarks.timing import Times


def plot_times(times: dict[str, Times], path: Path) -> None:
    figure = Figure(figsize=(7, 0.9 + 0.45 * len(times)), layout="constrained")
    axes = figure.subplots()
    medians = [each.p50 for each in times.values()]
    tails = [each.p95 - each.p50 for each in times.values()]
    colours = ["#4f46e5" if name.startswith("Reverie") else "#9ca3af" for name in times]
    bars = axes.barh(list(times), medians, xerr=[[0] * len(tails), tails], color=colours)
    axes.bar_label(bars, [f"{median:.1f}" for median in medians], padding=4)
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_xlabel("Milliseconds for one recall: median, with a line to the 95th percentile")
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(path)
