"""Long-read mapping against minimap2. The section `gpu` compares the CPU with CUDA instead, and needs no peer."""

import bisect
import os
import random
import re
import sys
import tarfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from common import DATA, SEED, SEQTRAWL, Command, data, header, main, row, run, sequences

PACBIO = "/usr/share/doc/wtdbg2-examples/selfSampleData.tar.gz"
# Errors a base, and the weights of substitution, insertion and deletion.
ERRORS = {
    "map-ont": (0.08, (4, 2, 4)),
    "map-pb": (0.13, (1, 6, 3)),
    "map-hifi": (0.005, (1, 2, 2)),
    "asm5": (0.001, (8, 1, 1)),
}
PRESETS = tuple(ERRORS)
ERRORS["noisy"] = (0.12, (4, 3, 4))
COMPLEMENT = str.maketrans("ACGT", "TGCA")
EXHAUSTIVE = ("--max-chain-skip", 2**31 - 1)


@dataclass(frozen=True)
class Place:
    strand: str
    begin: int
    end: int
    quality: int = 0
    cigar: str = ""

    def meets(self, other: "Place") -> bool:
        """The same strand, and a tenth of the two together in common: the rule of minimap2's own evaluation."""
        shared = min(self.end, other.end) - max(self.begin, other.begin)
        return self.strand == other.strand and 10 * shared >= max(self.end, other.end) - min(self.begin, other.begin)


class Simulator:
    """Noisy reads of chrX. Errors follow one of a few patterns drawn beforehand, which makes it quick."""

    def __init__(self, profile: str, longest: int) -> None:
        self.genome = sequences(data("chrX.fa"))[0].upper()
        self.dice = random.Random(f"{SEED} {longest}")
        self.patterns = [self.pattern(*ERRORS[profile], longest) for _ in range(max(4, 2_000_000 // longest))]

    def pattern(self, rate: float, weights: tuple[int, int, int], length: int) -> list[tuple[int, int, str]]:
        edits = [(0, 0, "")]
        position = 0
        while edits[-1][1] < length:
            kind = self.dice.choices("XID", (weights[0] * 4 / 3, *weights[1:]))[0]  # A quarter of X change nothing.
            end = position + 1 + int(self.dice.expovariate(rate))
            edits.append((position, end, "" if kind == "D" else self.dice.choice("ACGT")))
            position = end + (kind != "I")
        return edits

    def noisy(self, letters: str) -> str:
        edits = self.dice.choice(self.patterns)
        edits = edits[: bisect.bisect(edits, (len(letters),))]
        return "".join([letters[begin:end] + added for begin, end, added in edits])

    def excerpt(self, length: int) -> tuple[int, str]:
        while True:
            begin = self.dice.randrange(len(self.genome) - length)
            if "N" not in (letters := self.genome[begin : begin + length]):
                return begin, letters


def turned(letters: str) -> str:
    return letters.translate(COMPLEMENT)[::-1]


def simulated(profile: str, count: int, shortest: int, longest: int) -> Path:
    """Each read is named for its true place."""
    path = DATA / f"{profile}-{count}-{shortest}-{longest}-{SEED}.fa"
    if not path.exists():
        simulator = Simulator(profile, longest)
        with path.with_suffix(".part").open("w") as file:
            for number in range(count):
                begin, letters = simulator.excerpt(simulator.dice.randint(shortest, longest))
                strand, read = "+-"[number % 2], simulator.noisy(turned(letters) if number % 2 else letters)
                file.write(f">{number}:{strand}:{begin}:{begin + len(letters)}\n{read}\n")
        path.with_suffix(".part").rename(path)
    return path


def truth(name: str) -> Place:
    _, strand, begin, end = name.split(":")
    return Place(strand, int(begin), int(end))


def pacbio() -> tuple[Path, Path]:
    files = DATA / "selfSampleData" / "reference.fasta", DATA / "selfSampleData" / "pacbio_filtered.fastq"
    if not files[1].exists():
        with tarfile.open(PACBIO) as archive:
            archive.extractall(DATA)
    return files


@dataclass
class Outcome:
    text: str
    seconds: float
    mebibytes: float

    def places(self) -> dict[str, list[Place]]:
        """Of each read, the primary place and then the supplementary ones."""
        found: dict[str, list[Place]] = {}
        for line in self.text.splitlines():
            if "\ttp:A:S" not in line:
                cells, cigar = line.split("\t", 12), line.partition("cg:Z:")[2]
                place = Place(cells[4], int(cells[7]), int(cells[8]), int(cells[11]), cigar)
                found.setdefault(cells[0], []).append(place)
        return found


def measure(command: Command) -> Outcome:
    """Seconds are the CPU's, which a busy machine does not add to."""
    done = run(["/usr/bin/time", "-f", "%U %S %M", *command])
    user, system, kibibytes = map(float, done.stderr.split()[-3:])
    return Outcome(done.stdout, user + system, kibibytes / 1024)


def both(*words: object, peer: Command = ()) -> tuple[Outcome, Outcome]:
    ours = measure([SEQTRAWL, "map", "--backend", "cpu", "--threads", 1, *words])
    return ours, measure(["minimap2", "-t", 1, *peer, *words])


COSTS = ("s", "minimap2, s", "Times as fast", "MiB", "minimap2, MiB")


def costs(ours: Outcome, theirs: Outcome) -> list[float]:
    return [ours.seconds, theirs.seconds, theirs.seconds / ours.seconds, ours.mebibytes, theirs.mebibytes]


def real() -> None:
    header("PacBio reads of E. coli", "minimap2 at quality 30", "Same place, %", *COSTS)
    for flags in ((), ("-c",)):
        ours, theirs = both("-x", "map-pb", *flags, *pacbio())
        found = ours.places()
        sure = {name: places[0] for name, places in theirs.places().items() if places[0].quality >= 30}
        same = sum(name in found and found[name][0].meets(place) for name, place in sure.items())
        row(" ".join(("map-pb", *flags)), len(sure), f"{100 * same / len(sure):.2f}", *costs(ours, theirs))


def tools() -> None:
    """Whether others accept the output."""
    reference, reads = pacbio()
    few, sam, paf = DATA / "few.fastq", DATA / "few.sam", DATA / "few.paf"
    with reads.open() as file:
        few.write_text("".join(next(file) for _ in range(4 * 2000)))
    run([SEQTRAWL, "map", "-x", "map-pb", "-a", "-o", sam, reference, few])
    run([SEQTRAWL, "map", "-x", "map-pb", "-o", paf, reference, few])
    checked = run(["samtools", "calmd", sam, reference])
    polished = run(["racon", few, paf, reference]).stdout
    header("2,000 PacBio reads", "Records", "NM that calmd corrects", "Bases of racon's contig")
    row("map-pb", checked.stdout.count("\tNM:i:"), checked.stderr.count("different NM"), len(polished.split("\n")[1]))


def placements() -> None:
    header("Reads of chrX", "Reads", "Quality 30", "Wrong", "minimap2, quality 30", "minimap2, wrong", *COSTS)
    # Short and noisy reads are the ones that go wrong.
    cases: list[tuple[str, str, int, int, int, list[str]]] = [
        ("map-ont", "noisy", 60_000, 200, 1500, []),
        ("map-ont", "noisy", 60_000, 200, 1500, ["-c"]),
        ("map-pb", "map-pb", 60_000, 200, 2000, []),
        ("map-pb", "map-pb", 60_000, 200, 2000, ["-c"]),
        ("map-hifi", "map-hifi", 3000, 5000, 20_000, ["-c"]),
        ("asm5", "asm5", 50, 100_000, 1_000_000, ["-c"]),
    ]
    for preset, profile, count, shortest, longest, flags in cases:
        outcomes = both("-x", preset, *flags, data("chrX.fa"), simulated(profile, count, shortest, longest))
        counts = []
        for outcome in outcomes:
            sure = {name: places[0] for name, places in outcome.places().items() if places[0].quality >= 30}
            counts += [len(sure), sum(not place.meets(truth(name)) for name, place in sure.items())]
        row(f"{' '.join((preset, *flags))}, {shortest:,} to {longest:,}", count, *counts, *costs(*outcomes))


def variants() -> None:
    """Reads with one event of 100 to 3,000 bases between two flanks of 8 kb."""

    def has_gap(operation: str) -> Callable[[list[Place], int], bool]:
        return lambda places, size: any(
            abs(int(length) - size) <= size / 5 for length in re.findall(rf"(\d+){operation}", places[0].cigar)
        )

    checks: dict[str, Callable[[list[Place], int], bool]] = {
        "Deletion": has_gap("D"),
        "Insertion": has_gap("I"),
        "Inversion": lambda places, _: any(place.strand == "-" for place in places),
        "Chimera": lambda places, _: len(places) == 2 and all(p.end - p.begin > 7500 for p in places),
    }
    header("Found in 100 reads, -c", *(f"{kind}{peer}" for kind in checks for peer in ("", ", minimap2")))
    for preset in PRESETS:
        simulator, path = Simulator(preset, 20_000), DATA / "variants.fa"
        with path.open("w") as file:
            for size in range(100, 3000, 29):
                letters, other = simulator.excerpt(16_000 + size)[1], simulator.excerpt(8000)[1]
                left, middle, right = letters[:8000], letters[8000:-8000], letters[-8000:]
                reads = left + right, left + other[:size] + middle + right, left + turned(middle) + right, left + other
                for kind, read in zip(checks, reads, strict=True):
                    file.write(f">{kind}:{size}\n{simulator.noisy(read)}\n")
        found = [outcome.places() for outcome in both("-x", preset, "-c", data("chrX.fa"), path)]
        row(
            preset,
            *(
                sum(check(places, int(name.split(":")[1])) for name, places in reads.items() if name.startswith(kind))
                for kind, check in checks.items()
                for reads in found
            ),
        )


def long() -> None:
    header("Reads of chrX, 50 to 300 kb", *COSTS)
    words = ("-x", "map-ont", data("chrX.fa"), simulated("map-ont", 200, 50_000, 300_000))
    row("200 reads; minimap2 without its skip heuristic", *costs(*both(*words, peer=EXHAUSTIVE)))


def gpu() -> None:
    """SEQTRAWL_BENCH_READS sets how many reads."""
    reads = simulated("map-ont", int(os.environ.get("SEQTRAWL_BENCH_READS", 3000)), 50_000, 300_000)
    times: dict[str, list[float]] = {"cpu": [], "cuda": []}
    outputs = set()
    for backend in list(times) * 5:
        started = time.perf_counter()
        outputs.add(run([SEQTRAWL, "map", "--backend", backend, data("chrX.fa"), reads]).stdout)
        times[backend].append(time.perf_counter() - started)
    header("Whole process, all cores", "Median, s", "Least", "Most", "Times as fast")
    for backend, taken in times.items():
        row(backend, median(taken), min(taken), max(taken), median(times["cpu"]) / median(taken))
    for backend in ("cpu", "cuda"):
        print("\n" + run([SEQTRAWL, "map", "--backend", backend, "--stats", data("chrX.fa"), reads]).stderr)
    print(run([SEQTRAWL.with_name("chain_bench"), "map-ont", data("chrX.fa"), reads]).stdout)
    if len(outputs) > 1:
        sys.exit("the back ends disagree")


if __name__ == "__main__":
    main(real, tools, placements, variants, long, gpu)
