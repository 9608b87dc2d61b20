"""The search on a GPU. docs/performance.md explains the figures."""

import random

from common import SEQTRAWL, data, excerpts, fasta, header, main, row, run, scan_bench, search, seconds, sequences
from search import memory_rows


def dna() -> None:
    header("GCUPS, 1 Gb resident", "m = 25", "m = 100", "m = 1,000")
    for backend in ("cuda", "opencl"):
        row(backend, *scan_bench("dna", backend, 1e9, 25, 100, 1000))


def protein() -> None:
    lengths = (144, 1000, 5478)
    header("GCUPS, CUDA, BLOSUM62", *(f"m = {length:,}" for length in lengths))
    row("A million records of 512", *scan_bench("protein", "cuda", 1e6, *lengths))
    row("Real lengths", *scan_bench("mixed", "cuda", 512e6, *lengths, text="\n".join(sequences(data("proteins.fa")))))


def trace() -> None:
    percents = (90, 80, 70)
    header("A million 100-mers traced, s", *(f"Scoring {percent}%" for percent in percents))
    for backend in ("cpu", "cuda", "opencl"):
        row(backend, *scan_bench("trace", backend, 1e6, *percents))


def whole() -> None:
    chrx = data("chrX.fa")
    genome = sequences(chrx)[0]
    dice = random.Random(1)
    panel = ("--no-prune", "--patterns", fasta("panel.fa", excerpts(genome, 1000, 25)), chrx)
    made_up = fasta("made-up.fa", ["".join(dice.choices("ACGT", k=20)) + "NGG" for _ in range(10_000)])
    header("Whole process, chrX", "Hits", "CUDA, s", "OpenCL, s")
    for name, options in {
        "1,000 25-mers, --no-prune": panel,
        "10,000 random guides, 4 mismatches": ("--max-mismatches", 4, "--patterns", made_up, chrx),
    }.items():
        commands = [search("--backend", backend, *options) for backend in ("cuda", "opencl")]
        row(name, run(commands[0]).stdout.count("\n") - 1, *seconds(*commands, rounds=3))


def repeats() -> None:
    """Guides taken blindly from a genome fall in its repeats, and then the output is the work."""
    chrx = data("chrX.fa")
    guides = fasta("drawn.fa", [guide[:20] + "NGG" for guide in excerpts(sequences(chrx)[0], 10_000, 23, "GG")])
    command = search(
        "--backend", "cuda", "--max-mismatches", 4, "--patterns", guides, chrx, "--stats", "-o", "/dev/null"
    )
    print("\n" + run(command).stderr)


def memory() -> None:
    memory_rows("cuda", ("--gpu-memory", "64M"))
    memory_rows("opencl", ("--gpu-memory", "64M"))


def devices() -> None:
    print("\n" + run([SEQTRAWL, "devices", "--bench"]).stdout)


if __name__ == "__main__":
    main(dna, protein, trace, whole, repeats, memory, devices)
