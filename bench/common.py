"""What the benchmarks share: data from Debian's packages, timing, and Markdown tables."""

import gzip
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = Path(os.environ.get("SEQTRAWL_BUILD_DIR", ROOT / "build"))
SEQTRAWL = BUILD / "bin" / "seqtrawl"
DATA = BUILD / "bench-data"
SEED = os.environ.get("SEQTRAWL_BENCH_SEED", "1")  # Of simulated reads.
PACKAGED = {
    "ecoli.fa": "/usr/share/doc/bowtie/examples/genomes/NC_008253.fna.gz",
    "chrX.fa": "/usr/share/doc/smalt/test/data/hs37chrXtrunc.fa.gz",
    "proteins.fa": "/usr/share/doc/mmseqs2/example-data/DB.fasta.gz",
}

Command = Sequence[object]


def data(name: str) -> Path:
    """A file of PACKAGED, unpacked."""
    if not (DATA / name).exists():
        DATA.mkdir(parents=True, exist_ok=True)
        (DATA / name).write_bytes(gzip.decompress(Path(PACKAGED[name]).read_bytes()))
    return DATA / name


def sequences(path: Path) -> list[str]:
    return ["".join(record.splitlines()[1:]) for record in ("\n" + path.read_text()).split("\n>")[1:]]


def fasta(name: str, records: Sequence[str]) -> Path:
    DATA.mkdir(parents=True, exist_ok=True)
    (DATA / name).write_text("".join(f">s{i}\n{letters}\n" for i, letters in enumerate(records)))
    return DATA / name


def excerpts(genome: str, count: int, length: int, suffix: str = "") -> list[str]:
    """Seeded samples without N, repeats and all, so that each has at least one hit."""
    dice = random.Random(length)
    found: list[str] = []
    while len(found) < count:
        start = dice.randrange(len(genome) - length)
        letters = genome[start : start + length].upper()
        if "N" not in letters and letters.endswith(suffix):
            found.append(letters)
    return found


def run(command: Command, text: str | None = None) -> subprocess.CompletedProcess[str]:
    done = subprocess.run([str(word) for word in command], input=text, text=True, capture_output=True)
    if done.returncode:
        sys.exit(f"{command} failed: {done.stderr}")
    return done


def seconds(*commands: Command, rounds: int = 5) -> list[float]:
    """The median wall time of each whole process. They take turns, so that a busy machine slows all alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, times, strict=True):
            words = [str(word) for word in command]
            started = time.perf_counter()
            subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken) for taken in times]


def search(*options: object) -> list[object]:
    return [SEQTRAWL, "search", *options]


def scan_bench(*words: object, text: str | None = None) -> list[float]:
    return [float(line.split()[1]) for line in run([BUILD / "bin" / "scan_bench", *words], text).stdout.splitlines()]


def row(*cells: object) -> None:
    print(
        "|",
        " | ".join(
            f"{cell:.3g}"
            if isinstance(cell, float) and cell < 100
            else f"{cell:,.0f}"
            if isinstance(cell, float | int)
            else str(cell)
            for cell in cells
        ),
        "|",
        flush=True,
    )


def header(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def main(*sections: Callable[[], None]) -> None:
    """Runs the sections named on the command line, or all."""
    known = {section.__name__: section for section in sections}
    if unknown := set(sys.argv[1:]) - set(known):
        sys.exit(f"unknown section {', '.join(unknown)}; there are {', '.join(known)}")
    for name in sys.argv[1:] or known:
        known[name]()
