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


def both(targets: Path, pattern_count: int, percent: int) -> tuple[Command, Command]:
    patterns = fasta("panel.fa", excerpts(sequences(data("ecoli.fa"))[0], pattern_count, 25))
    (DATA / "search.uwl").write_text(WORKFLOW)
    settings = [f"targets.url-in={targets}", f"patterns.url-in={patterns}", f"find.min-score={percent}"]
    workflow = [SEQTRAWL, "run", DATA / "search.uwl", *(f"--set={setting}" for setting in settings)]
    return search("--patterns", patterns, "--min-percent", percent, targets), workflow


def peak_mebibytes(command: Command) -> float:
    # A child's peak starts at its parent's, so a small parent is put in between.
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], capture_output=True, check=True)
    return int(done.stderr.split()[-1]) / 1024


def speed() -> None:
    header("Records", "Patterns", "Threshold", "Hits", "search, s", "Workflow, s", "Ratio")
    for length in (150, 1000):
        targets = records(100_000, length)
        for pattern_count, percent in ((1, 90), (1, 70), (20, 90), (20, 70)):
            direct, workflow = both(targets, pattern_count, percent)
            hits = run(direct).stdout
            if run(workflow).stdout != hits:
                sys.exit("the workflow and the search differ")
            alone, wrapped = seconds(direct, workflow, rounds=9)
            row(
                f"100,000 × {length}",
                pattern_count,
                f"{percent}%",
                hits.count("\n") - 1,
                alone,
                wrapped,
                wrapped / alone,
            )


def memory() -> None:
    header("Records of 150 bases", "search, MiB", "Workflow, MiB")
    for count in (100_000, 300_000, 1_000_000):
        row(count, *(peak_mebibytes(command) for command in both(records(count, 150), 20, 90)))


if __name__ == "__main__":
    main(speed, memory)
