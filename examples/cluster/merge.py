"""Merges what `seqtrawl ... --shard K/N` wrote into the bytes that one run would have written.

The parts come in order: all N batches of the first group of files, then those of the next. Rows stay bytes, since a
name may be in any encoding.
"""

import argparse
import heapq
import shutil
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple


class Hit(NamedTuple):
    """Hits compare in the order of the output."""

    target: int
    start: int
    end: int
    strand: bytes
    pattern: tuple[int, int]  # Its batch, and its number in that.
    score: int
    row: bytes


def cells_of(line: bytes) -> list[bytes]:
    return line.removesuffix(b"\n").split(b"\t")


def header_of(part: Path) -> list[bytes]:
    """Without target_number and pattern_number."""
    with part.open("rb") as lines:
        return cells_of(lines.readline())[:-2]


def hits_of(part: Path, batch: int, columns: int) -> Iterator[Hit]:
    with part.open("rb") as lines:
        # A group with no annotations has no features column.
        ending = b"\t." * (columns + 2 - len(cells_of(lines.readline()))) + b"\n"
        for line in lines:
            row, target, pattern = line.rsplit(b"\t", 2)
            _, _, strand, start, end, score, _ = row.split(b"\t", 6)
            yield Hit(int(target), int(start), int(end), strand, (batch, int(pattern)), int(score), row + ending)


def best_rows(hits: Iterable[Hit], top: int) -> Iterator[bytes]:
    """Each pattern's best. Ties go to the earlier row."""
    heaps: defaultdict[tuple[int, int], list[tuple[int, int, bytes]]] = defaultdict(list)
    for place, hit in enumerate(hits):
        heap = heaps[hit.pattern]
        (heapq.heappush if len(heap) < top else heapq.heappushpop)(heap, (hit.score, -place, hit.row))
    kept = sorted((-earliness, row) for heap in heaps.values() for _, earliness, row in heap)
    return (row for _, row in kept)


def merge_hits(parts: list[Path], batches: int, top: int | None, out: BinaryIO) -> None:
    header = max(map(header_of, parts), key=len)
    out.write(b"\t".join(header) + b"\n")
    groups = (parts[first : first + batches] for first in range(0, len(parts), batches))
    hits = (
        hit
        for group in groups
        for hit in heapq.merge(*(hits_of(part, batch, len(header)) for batch, part in enumerate(group)))
    )
    out.writelines(best_rows(hits, top) if top else (hit.row for hit in hits))


def merge_reads(parts: list[Path], kind: str, out: BinaryIO) -> None:
    """All parts have the same header. In SAM, no read's name begins with @."""
    for number, part in enumerate(parts):
        with part.open("rb") as lines:
            if number > 0 and kind == "tsv":
                lines.readline()
            while number > 0 and kind == "sam" and lines.peek(1).startswith(b"@"):
                lines.readline()
            shutil.copyfileobj(lines, out)


def merge_counts(parts: list[Path], out: BinaryIO) -> None:
    """Rounded fractions cannot be added. The last column has `ties:reads`, from which they are worked out again."""
    names: dict[int, bytes] = {}
    reads_by_ties: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for part in parts:
        with part.open("rb") as lines:
            header = cells_of(lines.readline())[:-1]
            for number, cells in enumerate(map(cells_of, lines)):
                names[number] = cells[0]
                for ties, reads in (pair.split(b":") for pair in cells[-1].split(b",")):
                    reads_by_ties[number][int(ties)] += int(reads)
    out.write(b"\t".join(header) + b"\n")
    for number, name in names.items():
        fractional = 0.0
        for tie_count, read_count in sorted(reads_by_ties[number].items()):
            fractional += read_count / tie_count  # In seqtrawl's order, and not by sum(), which rounds otherwise.
        out.write(b"%s\t%d\t%.6f\n" % (name, reads_by_ties[number][1], fractional))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["hits", "paf", "sam", "tsv", "counts"], help="hits are a search's table")
    parser.add_argument("parts", type=Path, nargs="+")
    parser.add_argument("--batches", type=int, default=1, help="the N of --shard K/N")
    parser.add_argument("--top", type=int, help="the search's --top")
    parser.add_argument("-o", "--output", type=Path, required=True)
    given = parser.parse_args()
    unfinished = given.output.with_name(given.output.name + ".unfinished")
    with unfinished.open("wb") as out:
        if given.kind == "hits":
            merge_hits(given.parts, given.batches, given.top, out)
        elif given.kind == "counts":
            merge_counts(given.parts, out)
        else:
            merge_reads(given.parts, given.kind, out)
    unfinished.replace(given.output)


if __name__ == "__main__":
    main()
