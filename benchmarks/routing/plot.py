"""Precision against coverage, a panel for each number of examples."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from benchmarks.routing.measures import curve, operating_point

STYLES = [("#0072b2", "-"), ("#009e73", "-"), ("#777777", ":"), ("#d55e00", "--")]


def plot(panels: dict[str, dict], truths: list, precision: float, path: Path) -> None:
    figure = Figure(figsize=(10, 4.4), layout="constrained")
    for axes, (title, results) in zip(figure.subplots(1, len(panels)), panels.items(), strict=True):
        axes.axhline(precision, color="black", linewidth=0.6)
        for (name, result), (colour, dashes) in zip(results.items(), STYLES, strict=False):
            axes.plot(*curve(result["guesses"], truths), dashes, color=colour, label=name.split(" (")[0])
            if result["answers"] is not None:
                axes.plot(
                    *operating_point(result["answers"], truths), "o", color=colour, mec="white", zorder=3
                )
        axes.set(title=title, xlabel="Coverage", ylabel="Precision", xlim=(0, 1), ylim=(0.9, 1.002))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(alpha=0.25)
    figure.suptitle(f"CLINC150. A dot is the router's own threshold when asked for {precision * 100:g}%.")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    figure.savefig(path, dpi=120)
