"""Draws the first table of docs/performance.md as docs/speed.svg."""

import matplotlib.pyplot as plt
from common import ROOT


def headline() -> list[tuple[str, str, float]]:
    section = (ROOT / "docs/performance.md").read_text().split("## Against peers")[1].split("\n## ")[0]
    rows = [line.strip("| ").split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]
    return [(work.replace("*", ""), peer, float(ratio)) for work, peer, ratio in rows]


def draw() -> None:
    works, peers, ratios = zip(*headline(), strict=True)
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "seqtrawl"})
    figure, axes = plt.subplots(figsize=(9, 0.36 * len(works) + 0.9), layout="constrained")
    colours = ["#0072b2" if ratio > 1 else "#d55e00" for ratio in ratios]
    axes.barh(works, [ratio - 1 for ratio in ratios], left=1, color=colours, height=0.65)
    for row, (peer, ratio) in enumerate(zip(peers, ratios, strict=True)):
        axes.text(max(ratio, 1) * 1.06, row, f"{ratio:g}× {peer}", va="center")
    axes.set(xscale="log", xlim=(0.5, 4 * max(ratios)), xlabel="Times as fast as the peer, on the CPU")
    axes.set_xticks([1, 3, 10, 30, 100], ["1", "3", "10", "30", "100"])
    axes.minorticks_off()
    axes.axvline(1, color="black", linewidth=0.8)
    axes.invert_yaxis()
    axes.spines[["top", "right", "left"]].set_visible(False)
    figure.savefig(ROOT / "docs/speed.svg", metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    draw()
