"""`seqtrawl consensus` against spoa and abPOA on one thread, and on a GPU against all cores."""

import os
import random
import re
import resource
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import log
from pathlib import Path

from common import DATA, SEED, SEQTRAWL, Command, data, header, main, row, run, sequences

SAMPLE = Path("/usr/share/doc/spoa/examples/sample.fastq.gz")
# The shares of substitutions, insertions and deletions.
MIXES = {"even": (1, 1, 1), "mostly insertions": (1, 6, 3), "mostly deletions": (3, 2, 5)}
TOOLS: dict[str, Command] = {
    "seqtrawl": [SEQTRAWL, "consensus", "--backend", "cpu", "--threads", 1],
    "abPOA": ["abpoa"],
    "spoa": ["spoa", "--algorithm", 1],
}


def misread(truth: str, rate: float, mix: str, dice: random.Random) -> str:
    substitutions, insertions, deletions = MIXES[mix]
    pieces, start = [], 0
    while (at := start + int(log(1 - dice.random()) / log(1 - rate))) < len(truth):
        pieces.append(truth[start:at])
        kind = dice.random() * (substitutions + insertions + deletions)
        if kind < substitutions:
            pieces.append(dice.choice("ACGT".replace(truth[at], "")))
        elif kind < substitutions + insertions:
            pieces.append(truth[at] + dice.choice("ACGT"))
        start = at + 1
    return "".join(pieces) + truth[start:]


def simulate_one(folder: Path, reads: int, length: int, rate: float, mix: str, index: int) -> tuple[Path, str]:
    dice = random.Random(f"{SEED} {folder.name} {index}")
    truth = "".join(dice.choices("ACGT", k=length))
    path = folder / f"{index}.fa"
    if not path.exists():
        path.write_text("".join(f">r{i}\n{misread(truth, rate, mix, dice)}\n" for i in range(reads)))
    return path, truth


def simulate(groups: int, reads: int, length: int, rate: float, mix: str = "even") -> dict[Path, str]:
    """Each group's file, and its true sequence."""
    folder = DATA / f"groups{SEED}" / f"{reads}x{length}-{rate}-{mix.split()[-1]}"
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        return dict(pool.map(partial(simulate_one, folder, reads, length, rate, mix), range(groups), chunksize=50))


def distance(first: str, second: str, mode: str = "NW") -> int:
    import edlib

    return int(edlib.align(first, second, mode=mode)["editDistance"])


def call(tool: str, paths: list[Path]) -> tuple[list[str], float]:
    """The consensus of each file, and the CPU seconds. abPOA too takes all files in one process; spoa cannot."""
    (DATA / "groups.txt").write_text("".join(f"{path}\n" for path in paths))
    arguments: dict[str, list[Command]] = {"seqtrawl": [paths], "abPOA": [["--in-list", DATA / "groups.txt"]]}
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    text = "".join(run([*TOOLS[tool], *words]).stdout for words in arguments.get(tool, [[path] for path in paths]))
    taken = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return ["".join(record.splitlines()[1:]) for record in text.split(">")[1:]], taken


def compare(name: str, groups: dict[Path, str], tools: list[str]) -> None:
    errors: dict[str, int] = {}
    times: dict[str, float] = {}
    for tool in tools:
        found, times[tool] = call(tool, list(groups))
        errors[tool] = sum(distance(*pair) for pair in zip(found, groups.values(), strict=True))
    row(name, len(groups), *(errors.get(tool, "-") for tool in TOOLS), *(times.get(tool, "-") for tool in TOOLS))


def comparison_header() -> None:
    header("Reads", "Groups", *(f"{tool}, errors" for tool in TOOLS), *(f"{tool}, s" for tool in TOOLS))


def short() -> None:
    comparison_header()
    for mix in MIXES:
        compare(f"12 of 1 kb, 12%, {mix}", simulate(200 if mix == "even" else 50, 12, 1000, 0.12, mix), list(TOOLS))


def long() -> None:
    comparison_header()
    compare("30 of 10 kb, 8%", simulate(10, 30, 10_000, 0.08), ["seqtrawl", "abPOA"])
    compare("30 of 10 kb, 8%", simulate(2, 30, 10_000, 0.08), list(TOOLS))  # spoa has no band.


def sample() -> None:
    """The reads are of another strain of E. coli than our genome, so that some differences are no errors."""
    genome = sequences(data("ecoli.fa"))[0]
    strands = genome, genome[::-1].translate(str.maketrans("ACGT", "TGCA"))
    results = {tool: call(tool, [SAMPLE] * 20) for tool in TOOLS}
    header("spoa's sample", "Length", "Edits to ours", "Edits to E. coli 536", "ms")
    for tool, (found, taken) in results.items():
        to_genome = min(distance(found[0], strand, "HW") for strand in strands)
        row(tool, len(found[0]), distance(found[0], results["seqtrawl"][0][0]), to_genome, taken / len(found) * 1e3)


def gpu() -> None:
    header("Groups", "Band", "Stage", "CPU, s", "CUDA, s", "Ratio")
    paths = list(simulate(10_000, 30, 500, 0.1))
    os.chdir(paths[0].parent)  # For a command line that is not too long.
    names = [path.name for path in paths]
    for band, rounds in (("adaptive", 5), ("static", 3), ("full", 1)):
        times: dict[tuple[str, str], list[float]] = {}
        outputs = set()
        for backend in rounds * ["cpu", "cuda"]:
            words = [str(SEQTRAWL), "consensus", "--stats", "--band", band, "--backend", backend, *names]
            with (DATA / "consensus.fa").open("w") as output:
                started = time.perf_counter()
                done = subprocess.run(words, stdout=output, stderr=subprocess.PIPE, text=True, check=True)
                whole = time.perf_counter() - started
            job, reading = map(float, re.findall(r"time: (\S+) s, of which (\S+) s reading", done.stderr)[0])
            for stage, taken in (("aligning", job - reading), ("whole process", whole)):
                times.setdefault((stage, backend), []).append(taken)
            outputs.add((DATA / "consensus.fa").read_text())
        if len(outputs) > 1:
            raise SystemExit("the back ends disagree")
        for stage in dict.fromkeys(stage for stage, _ in times):
            cpu, cuda = (statistics.median(times[stage, backend]) for backend in ("cpu", "cuda"))
            row("10,000 of 30 x 500", band, stage, cpu, cuda, cpu / cuda)


if __name__ == "__main__":
    main(short, long, sample, gpu)
