#!/usr/bin/env python3
"""Measures reading: `seqtrawl info` beside `seqkit stats`, and searches of many short records.

usage: bench/formats.py [reading] [short_records] [scaling]
Needs Debian's seqkit, smalt-examples and time, and 1 GB in the build folder.
"""

import gzip
from functools import cache
from pathlib import Path

from common import DATA, PACKAGED, SEQTRAWL, Command, data, excerpts, header, main, row, run, search, seconds, sequences

READ_LENGTH = 150
MILLION = 1_000_000


@cache
def bases() -> str:
    """Enough of chrX, over again, for a million reads."""
    return (sequences(data("chrX.fa"))[0].replace("N", "") * 3)[: MILLION * READ_LENGTH]


def reads(count: int, extension: str) -> Path:
    path = DATA / f"reads{count}.{extension}"
    if not path.exists():
        mark, qualities = ("@", f"+\n{'I' * READ_LENGTH}\n") if extension.startswith("fq") else (">", "")
        pieces = (bases()[i * READ_LENGTH : (i + 1) * READ_LENGTH] for i in range(count))
        text = "".join(f"{mark}SRR000001.{i} length=150\n{read}\n{qualities}" for i, read in enumerate(pieces)).encode()
        path.write_bytes(gzip.compress(text, 1) if extension.endswith(".gz") else text)
    return path


def usage(command: Command) -> tuple[float, float]:
    """CPU seconds and peak MiB. GNU time starts it, since a child of ours would inherit our peak."""
    run(["/usr/bin/time", "-o", DATA / "usage", "-f", "%U %S %M", *command, "-o", "/dev/null"])
    user, system, kibibytes = map(float, (DATA / "usage").read_text().split())
    return user + system, kibibytes / 1024


def reading() -> None:
    header("File", "`seqtrawl info`, s", "`seqkit stats -j 1`, s", "Times as fast", "CPU s, ours", "CPU s, seqkit")
    for name, path in {
        "chrX": data("chrX.fa"),
        "chrX, gzip": Path(PACKAGED["chrX.fa"]),
        "A million reads": reads(MILLION, "fq"),
        "A million reads, gzip": reads(MILLION, "fq.gz"),
    }.items():
        commands: list[Command] = [[SEQTRAWL, "info", path], ["seqkit", "stats", "-j", 1, path]]
        ours, theirs = seconds(*commands, rounds=11)
        row(name, ours, theirs, theirs / ours, *(usage(command)[0] for command in commands))


def scan(length: int, *options: object) -> Command:
    """A pattern that hits rarely: a piece of the genome, backwards."""
    pattern = excerpts(bases(), 1, length)[0][::-1]
    return search("--pattern", pattern, "--backend", "cpu", "--threads", 1, "--no-prune", *options)


def short_records() -> None:
    joined = DATA / "joined.fa"
    letters = bases()
    joined.write_text(f">joined\n{letters}\n")
    header("Pattern", "One record, GCUPS", "A million records, GCUPS", "Ratio")
    for length in 25, 100:
        cells = 2 * length * len(letters) / 1e9
        one, many = seconds(scan(length, joined), scan(length, reads(MILLION, "fa")))
        row(length, cells / one, cells / many, one / many)


def scaling() -> None:
    header("Output", "100,000 records, s", "A million, s", "Ratio", "100,000, MiB", "A million, MiB")
    for form in "tsv", "sam":
        commands = [scan(25, "--format", form, reads(count, "fa")) for count in (MILLION // 10, MILLION)]
        few, many = seconds(*commands)
        row(form, few, many, many / few, *(usage(command)[1] for command in commands))


if __name__ == "__main__":
    main(reading, short_records, scaling)
