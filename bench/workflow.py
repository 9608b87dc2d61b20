"""A workflow against the search that it wraps, over many records. docs/performance.md explains the figures."""

import random
import subprocess
import sys
from pathlib import Path

from common import DATA, SEQTRAWL, Command, data, excerpts, fasta, header, main, row, run, search, seconds, sequences

WORKFLOW = """#@UGENE_WORKFLOW
workflow {
    targets { type:read-sequence; name:Targets; }
    patterns { type:read-sequence; name:Patterns; }
    find { type:ssearch; name:Find; match:5; }
    save { type:write-hits; name:Save; url-out:-; }
    .actor-bindings {
        targets.out-sequence->find.in-sequence
        patterns.out-sequence->find.pattern
        find.out-annotations->save.in-annotations
    }
    targets.sequence->find.in-sequence.sequence
    patterns.sequence->find.pattern.sequence
    find.annotations->save.in-annotations.annotations
}
"""


def records(count: int, length: int) -> Path:
    genome, dice = sequences(data("ecoli.fa"))[0], random.Random(length)
    starts = (dice.randrange(len(genome) - length) for _ in range(count))
    return fasta("records.fa", [genome[start : start + length] for start in starts])


def shapes(targets: Path, pattern_count: int, percent: int, letters: int = 25) -> dict[str, tuple[Command, Command]]:
    """Each kind of workflow, after the search that finds and writes the same."""
    patterns = fasta("panel.fa", excerpts(sequences(data("ecoli.fa"))[0], pattern_count, letters))
    (DATA / "search.uwl").write_text(WORKFLOW)
    settings = [f"targets.url-in={targets}", f"patterns.url-in={patterns}", f"find.min-score={percent}"]
    direct = search("--patterns", patterns, "--min-percent", percent, targets)
    workflow = [SEQTRAWL, "run", DATA / "search.uwl", *(f"--set={setting}" for setting in settings)]
    find_sw = [SEQTRAWL, "find-sw", f"--ref={targets}", f"--ptrn={patterns}", f"--score={percent}", "--out=-"]
    return {
        "Read, search, write": (direct, workflow),
        # A limit that is never reached keeps the search from reading the file itself.
        "A message a record": (direct, [*workflow, "--set=targets.sequence-count-limit=999999999"]),
        "find-sw": ([*direct, "--matrix=dna", "--format=genbank"], find_sw),
    }


def peak_mebibytes(command: Command) -> float:
    # A child's peak starts at its parent's, so a small parent is put in between.
    done = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return int(done.stderr.split()[-1]) / 1024


def speed() -> None:
    names = ("Read, search, write", "A message a record", "find-sw")
    header("100,000 records of", "Patterns", "Threshold", "Hits", "search, s", *(f"{name}, ratio" for name in names))
    cases = [(150, 1, 25, 90), (150, 20, 25, 90), (150, 5, 25, 70), (150, 1, 4, 90), (1000, 1, 25, 90)]
    for length, pattern_count, letters, percent in cases:
        pairs = list(shapes(records(100_000, length), pattern_count, percent, letters).values())
        hits = run(pairs[0][0]).stdout
        if any(run(workflow).stdout != hits for _, workflow in pairs[:2]):
            sys.exit("a workflow and the search differ")
        times = [seconds(*pair, rounds=5) for pair in pairs]
        ratios = (wrapped / alone for alone, wrapped in times)
        row(
            f"{length} bases", f"{pattern_count} × {letters}", f"{percent}%", hits.count("\n") - 1, times[0][0], *ratios
        )


def memory() -> None:
    header("Records of 150 bases", "search, MiB", "Read, search, write", "A message a record", "find-sw")
    for count in (100_000, 1_000_000, 3_000_000):
        pairs = list(shapes(records(count, 150), 1, 90).values())
        row(count, peak_mebibytes(pairs[0][0]), *(peak_mebibytes(workflow) for _, workflow in pairs))


if __name__ == "__main__":
    main(speed, memory)
