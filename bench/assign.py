"""Assigning tRNA reads. docs/performance.md explains the figures.

SEQTRAWL_TRNA_DIR names a folder with references.fa and reads.fastq.gz, such as mim-tRNAseq's hg38 genes and reads.
"""

import gzip
import hashlib
import os
import random
import re
import subprocess
import sys
import time
from pathlib import Path

from common import DATA, ROOT, SEQTRAWL, fasta, header, main, row, run, seconds, sequences

TRNA = Path(os.environ.get("SEQTRAWL_TRNA_DIR", ROOT.parent / "shared" / "data" / "trna"))
MODES = {"local": "sw", "semiglobal": "sg"}
# The other scan kernels are slower. The 8-bit scan and the diagonal ones gave wrong scores on these reads.
KERNELS = ("scan_profile_16", "striped_16", "striped_profile_8", "striped_profile_sat")

Best = dict[int, tuple[int, set[int]]]


def real_reads() -> list[str]:
    return gzip.decompress((TRNA / "reads.fastq.gz").read_bytes()).decode().splitlines()[1::4]


def distinct_reads(count: int) -> Path:
    """The real reads over and over, each with three bases drawn anew, and no two the same."""
    if not (DATA / f"trna-{count}.fa").exists():
        dice = random.Random(1)
        real = [read.encode() for read in real_reads()]
        made: dict[str, None] = {}
        while len(made) < count:
            for read in map(bytearray, real):
                for _ in range(3):
                    bits = dice.getrandbits(24)
                    read[(bits >> 2) % len(read)] = b"ACGT"[bits & 3]
                made[read.decode()] = None
        fasta(f"trna-{count}.fa", list(made)[:count])
    return DATA / f"trna-{count}.fa"


def assign(*options: object, references: Path = TRNA / "references.fa") -> list[object]:
    return [SEQTRAWL, "assign", "--references", references, *options]


def best_of(scores: list[list[str]]) -> Best:
    """Each read's best score and its references, from rows of read, reference and score."""
    best: Best = {}
    for read, reference, score in (map(int, cells) for cells in scores):
        if read not in best or score > best[read][0]:
            best[read] = (score, set())
        if score == best[read][0]:
            best[read][1].add(reference)
    return best


def parasail() -> None:
    """One thread each. A kernel is right if its best scores and their ties are those of the plain scalar one."""
    reads = fasta("trna-reads.fa", real_reads())
    genes = fasta("trna-genes.fa", [gene.upper() for gene in sequences(TRNA / "references.fa")])
    matrix, output = DATA / "trna.matrix", DATA / "parasail.csv"
    rows = [f"{a} " + " ".join("2" if a == b and a in "ACGT" else "-1" for b in "ACGTN*") for a in "ACGTN*"]
    matrix.write_text("\n".join(["  A C G T N *", *rows, ""]))
    header("Mode", "Program", "Seconds", "Reads that differ from the scalar kernel", "Times seqtrawl's time")
    for mode, family in MODES.items():
        command = assign("--mode", mode, "--backend", "cpu", "--threads", 1, reads, references=genes)
        table = [line.split("\t") for line in run([*command, "--format", "tsv"]).stdout.splitlines()[1:]]
        results = {"seqtrawl": (seconds(command)[0], best_of([[c[0][1:], c[1][1:], c[3]] for c in table]))}
        for kernel in (family, *(f"{family}_{name}" for name in KERNELS)):
            # Its gap opening includes the first extension, and it takes any open standard input for a file.
            peer = f'parasail_aligner -a {kernel} -x -t 1 -o 10 -e 1 -m "$1" -f "$2" -q "$3" -g "$4" <&-'
            taken = seconds(["sh", "-c", peer, "sh", matrix, genes, reads, output], rounds=1)[0]
            cells = (line.split(",") for line in output.read_text().splitlines())
            results[kernel] = (taken, best_of([[c[0], c[1], c[4]] for c in cells]))
        for name, (taken, best) in results.items():
            wrong = sum(best.get(read) != right for read, right in results[family][1].items())
            row(mode, name, taken, wrong, taken / results["seqtrawl"][0])


def gpu() -> None:
    """A million distinct reads. The GCUPS are those that --stats prints, so they count no padding."""
    reads = distinct_reads(1_000_000)
    header("Mode", "Back end", "GCUPS while scoring", "GCUPS, whole task", "Whole process to SAM, s")
    for mode in MODES:
        digests = set()
        for backend in ("cuda", "cpu"):
            command = assign("--mode", mode, "--backend", backend, reads)
            table = subprocess.run([*map(str, command), "--format", "tsv"], stdout=subprocess.PIPE, check=True).stdout
            digests.add(hashlib.sha256(table).digest())
            started = time.perf_counter()
            stats = run([*command, "--stats", "-o", "/dev/null"]).stderr
            taken = time.perf_counter() - started
            row(mode, backend, *map(float, re.findall(r"GCUPS: (\S+) while scoring, and (\S+)", stats)[0]), taken)
        if len(digests) > 1:
            sys.exit(f"CUDA and the CPU differ in {mode} mode")


if __name__ == "__main__":
    main(parasail, gpu)
