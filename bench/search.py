"""The search on the CPU, against its peers. docs/performance.md explains the figures."""

import random
import re
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from common import BUILD, ROOT, data, excerpts, fasta, header, main, row, run, scan_bench, search, seconds, sequences

ONE_THREAD = ("--backend", "cpu", "--threads", 1)
# The first 200 bases of the AluY consensus.
ALU = (
    "GGCCGGGCGCGGTGGCTCACGCCTGTAATCCCAGCACTTTGGGAGGCCGAGGCGGGCGGATCACGAGGTCAGGAGATCGAGACCATCCTGGCTAACACGG"
    "TGAAACCCCGTCTCTACTAAAAATACAAAAAATTAGCCGGGCGTGGTGGCGGGCGCCTGTAGTCCCAGCTACTCGGGAGGCTGAGGCAGGAGAATGGCGT"
)


def ssw() -> None:
    target = data("ecoli.fa")
    header("Pattern", "ssw-align, s", "--no-prune, s", "Times faster", "Default, s", "Times faster")
    for length in (25, 100, 1000):
        pattern = fasta("one.fa", excerpts(sequences(target)[0], 1, length))
        ours = search(*ONE_THREAD, "--patterns", pattern, target)
        peer = ["ssw-align", "-m", 5, "-x", 4, "-o", 11, "-e", 1, "-r", "-c", target, pattern]
        theirs, full, pruned = seconds(peer, [*ours, "--no-prune"], ours)
        row(length, theirs, full, theirs / full, pruned, theirs / pruned)


def kernel() -> None:
    lengths = {25: 8, 100: 8, 1000: 16}
    ceilings = {}
    if (probe := ROOT.parent / "shared" / "probes" / "cpu_ceiling.cpp").exists():
        run(["g++", "-O3", "-march=native", "-std=c++20", probe, "-o", BUILD / "cpu_ceiling"])
        found = re.findall(r"(\d+)-bit m= *(\d+) +([\d.]+)", run([BUILD / "cpu_ceiling"]).stdout)
        ceilings = {(int(length), int(bits)): float(gcups) for bits, length, gcups in found}
    ours = scan_bench("dna", "cpu", 2e6, *lengths)
    parasail = scan_bench("dna", "parasail", 1e5, *lengths)
    header("Pattern", "Score bits", "Scan, GCUPS", "Bare loop, GCUPS", "Share", "parasail's best, GCUPS")
    for (length, bits), gcups, peer in zip(lengths.items(), ours, parasail, strict=True):
        ceiling = ceilings.get((length, bits))
        row(length, bits, gcups, ceiling or "not run", f"{gcups / ceiling:.0%}" if ceiling else "", peer)


def threads() -> None:
    header("Work, --no-prune", "One thread, s", "Two threads, s", "Times faster")
    for name, count, length in (("ecoli.fa", 1, 1000), ("ecoli.fa", 100, 25), ("chrX.fa", 1, 100)):
        patterns = fasta("few.fa", excerpts(sequences(data(name))[0], count, length))
        command = search("--backend", "cpu", "--no-prune", "--patterns", patterns, data(name), "--threads")
        one, two = seconds([*command, 1], [*command, 2])
        row(f"{count} × {length}, {name}", one, two, one / two)


def repeats() -> None:
    unit = "GATTACAGGCTTAACCGTAGCATCG"
    commands = [search(*ONE_THREAD, "--pattern", unit, fasta(f"{n}.fa", [unit * n])) for n in (30_000, 300_000)]
    header("Hits in a tandem repeat", "s", "Ratio")
    times = seconds(*commands)
    for command, taken in zip(commands, times, strict=True):
        row(run(command).stdout.count("\n") - 1, taken, taken / times[0])


def panels() -> None:
    header("Target", "One 25-mer, s", "1,000 25-mers, s", "Ratio", "Hits of the 1,000")
    for name in ("ecoli.fa", "chrX.fa"):
        patterns = excerpts(sequences(data(name))[0], 1000, 25)
        commands = [search(*ONE_THREAD, "--patterns", fasta(f"{n}.fa", patterns[:n]), data(name)) for n in (1, 1000)]
        one, many = seconds(*commands)
        row(name, one, many, many / one, run(commands[1]).stdout.count("\n") - 1)


def mismatches() -> None:
    header("E. coli", "Mismatches", "Hits", "Default, s", "--no-prune, s", "Times faster")
    target = data("ecoli.fa")
    genome = sequences(target)[0]
    for count in (100, 1000):
        primers = "20-mers", excerpts(genome, count, 20)
        guides = "guides with NGG", [site[:20] + "NGG" for site in excerpts(genome, count, 23, "GG")]
        for (name, patterns), most in ((primers, 2), (primers, 3), (guides, 4)):
            command = search(*ONE_THREAD, "--max-mismatches", most, "--patterns", fasta("panel.fa", patterns), target)
            pruned, full = seconds(command, [*command, "--no-prune"], rounds=3)
            hits = run(command).stdout
            if hits != run([*command, "--no-prune"]).stdout:
                sys.exit("pruning has changed the hits")
            row(f"{count:,} {name}", most, hits.count("\n") - 1, pruned, full, full / pruned)


def seqkit() -> None:
    header("Work", "seqtrawl, s", "Peer", "Peer, s", "Peer over seqtrawl")
    target = data("chrX.fa")
    ours = search(*ONE_THREAD, "--pattern", excerpts(sequences(target)[0], 1, 100)[0], target)
    mine, theirs = seconds(ours, ["seqkit", "stats", "-j", 1, target])
    row("One 100-mer, chrX", mine, "seqkit stats", theirs, theirs / mine)

    target = data("ecoli.fa")
    patterns = fasta("few.fa", excerpts(sequences(target)[0], 20, 20))
    ours = search(*ONE_THREAD, "--max-mismatches", 3, "--patterns", patterns, target)
    peer = ["seqkit", "locate", "-j", 1, "-m", 3, "-f", patterns, target]
    sites = [
        sorted([line.split("\t")[column] for column in columns] for line in run(command).stdout.splitlines()[1:])
        for command, columns in ((ours, (0, 2, 3, 4)), (peer, (1, 3, 4, 5)))
    ]
    mine, theirs = seconds(ours, peer, rounds=3)
    same = f"the same {len(sites[0])} sites" if sites[0] == sites[1] else "DIFFERENT SITES"
    row(f"20 20-mers, 3 mismatches, E. coli: {same}", mine, "seqkit locate", theirs, theirs / mine)


def median_call(call: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        call()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def search_seconds(command: list[object]) -> float:
    """The search's own clock, less the time that it spent reading."""
    stats = run([*command, "--stats"]).stderr
    total, read = re.findall(r"(?:batches, in|read) ([\d.]+)", stats)
    return float(total) - float(read)


def edits() -> None:
    import edlib
    import sassy

    target = data("chrX.fa")
    text = sequences(target)[0].upper().encode()
    searcher = sassy.Searcher("dna", rc=True)
    header("Pattern", "Edits", "seqtrawl, s", "Sassy, s", "edlib, s")
    for length, most in ((23, 3), (100, 10)):
        pattern = excerpts(text.decode(), 1, length)[0].encode()
        ours = search(*ONE_THREAD, "--max-edits", most, "--pattern", pattern.decode(), target)
        strands = (pattern, pattern.translate(bytes.maketrans(b"ACGT", b"TGCA"))[::-1])
        by_edlib = sum(median_call(partial(edlib.align, p, text, "HW", "locations", most)) for p in strands)
        by_sassy = median_call(partial(searcher.search, pattern, text, most))
        row(length, most, statistics.median(search_seconds(ours) for _ in range(3)), by_sassy, by_edlib)


def unprunable() -> None:
    target = data("chrX.fa")
    header("Work, chrX", "Default, s", "--no-prune, s", "Ratio")
    for name, options in {
        "A 100-mer at 50%": ("--pattern", excerpts(sequences(target)[0], 1, 100)[0], "--min-percent", 50),
        "Poly-A of 25": ("--pattern", "A" * 25),
        "An Alu 75-mer at 80%": ("--pattern", ALU[:75], "--min-percent", 80),
        "An Alu 200-mer": ("--pattern", ALU),
    }.items():
        command = search(*ONE_THREAD, *options, target)
        pruned, full = seconds(command, [*command, "--no-prune"], rounds=3)
        row(name, pruned, full, pruned / full)


def memory_rows(backend: str, limit: tuple[object, ...]) -> None:
    ecoli, chrx, proteins = data("ecoli.fa"), data("chrX.fa"), data("proteins.fa")
    genome, protein = sequences(ecoli)[0], max(sequences(proteins)[:50], key=len)
    letters = list(excerpts(genome, 1, 20_000)[0])
    for place in sorted(random.Random(1).sample(range(20_000), 300), reverse=True):
        letters[place] = ("", "A", "CG")[place % 3]
    alu = ("--pattern", ALU[:75], "--min-percent", 80, chrx)
    jobs = {
        "A 25-mer, E. coli": ("--pattern", genome[1000:1025], ecoli),
        "A 1,000-mer, --no-prune, E. coli": ("--pattern", genome[:1000], "--no-prune", ecoli),
        "A 20 kb pattern with 300 edits, aligned, E. coli": ("--pattern", "".join(letters), ecoli),
        "10,000 25-mers, E. coli": ("--patterns", fasta("many.fa", excerpts(genome, 10_000, 25)), ecoli),
        "A peptide in six frames, chrX": ("--translate", "--pattern", protein[:60], "--min-percent", 60, chrx),
        "A protein, 20,000 proteins": ("--pattern", protein, "--min-score", 200, proteins),
        "An Alu 75-mer at 80%, --no-prune, chrX": (*alu, "--no-prune"),
        "An Alu 75-mer at 80%, chrX": alu,
        f"The same with {limit[0]} {limit[1]}": (*alu, *limit),
    }
    header(f"Job, --backend {backend}", "RAM estimated, MiB", "RAM used", "GPU estimated", "GPU used")
    outputs = []
    for name, options in jobs.items():
        command = search("--backend", backend, "--stats", *options)
        if backend == "opencl":
            run(command)  # Fills the kernel cache.
        done = run(command)
        used = {kind: figures for kind, *figures in re.findall(r"(RAM|GPU).*: (\d+) MiB estimated, (\d+)", done.stderr)}
        row(name, *used["RAM"], *used["GPU"])
        outputs.append(done.stdout)
    print(f"\nThe limit {'leaves' if outputs[-1] == outputs[-2] else 'CHANGES'} the output as it is.")


def memory() -> None:
    memory_rows("cpu", ("--memory", "64M"))


if __name__ == "__main__":
    main(ssw, kernel, threads, repeats, panels, mismatches, seqkit, edits, unprunable, memory)
