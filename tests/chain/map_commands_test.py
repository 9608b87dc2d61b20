"""Runs `map` as a user would. usage: map_commands_test.py SEQTRAWL"""

import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from types import SimpleNamespace

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
ERRORS = {"map-ont": 0.08, "map-pb": 0.1, "map-hifi": 0.005, "asm5": 0.002}
dice = random.Random(1)


def bases(count):
    return "".join(dice.choices("ACGT", k=count))


def turned(letters):
    return letters.translate(str.maketrans("ACGT", "TGCA"))[::-1]


def noisy(letters, rate):
    return "".join(dice.choice(("", b + bases(1), bases(1))) if dice.random() < rate else b for b in letters)


def fasta(path, records):
    Path(path).write_text("".join(f">{name}\n{letters}\n" for name, letters in records.items()))
    return path


TWICE = bases(4000)
ONE = bases(60_000)
TWO = bases(10_000) + TWICE + bases(3000) + "N" * 50 + bases(7000) + TWICE + bases(5000)
GENOME = {"tiny": "ACGTT", "one": ONE, "two": TWO}


def run(*words, status=0, text=None):
    done = subprocess.run([PROGRAM, "map", *words], capture_output=True, text=True, input=text)
    assert done.returncode == status, done.stderr
    return done


def places(reads, *flags, genome="genome.fa"):
    found = {name: [] for name in reads}
    for line in run(*flags, genome, fasta("reads.fa", reads)).stdout.splitlines():
        cells = line.split("\t")
        found[cells[0]].append(
            SimpleNamespace(
                read=(int(cells[2]), int(cells[3])),
                strand=cells[4],
                target=cells[5],
                range=(int(cells[7]), int(cells[8])),
                quality=int(cells[11]),
                **{tag[:2]: tag[5:] for tag in cells[12:]},
            )
        )
    return found


class MapTest(unittest.TestCase):
    def assert_at(self, place, target, strand, begin, end, slack=150):
        self.assertEqual((place.target, place.strand, place.tp), (target, strand, "P"))
        self.assertAlmostEqual(place.range[0], begin, delta=slack)
        self.assertAlmostEqual(place.range[1], end, delta=slack)

    def test_places_noisy_reads_on_both_strands(self):
        for preset, rate in ERRORS.items():
            reads = {"plus": noisy(ONE[5000:12_000], rate), "minus": noisy(turned(TWO[2000:20_000]), rate)}
            for flags, slack in ((), 300), (("-c",), 30):
                with self.subTest(preset=preset, flags=flags):
                    found = places(reads, "-x", preset, *flags)
                    self.assert_at(found["plus"][0], "one", "+", 5000, 12_000, slack)
                    self.assert_at(found["minus"][0], "two", "-", 2000, 20_000, slack)
                    self.assertEqual([[p.quality for p in found[name]] for name in reads], [[60], [60]])

    def test_aligns_up_to_the_ends_of_a_record_and_no_further(self):
        reads = {"start": bases(300) + ONE[:2000], "end": turned(ONE[-2000:] + bases(300)), "whole": ONE}
        for preset in ERRORS:
            found = {name: (p.read, p.range) for name, (p,) in places(reads, "-x", preset, "-c").items()}
            self.assertEqual(found["start"], ((300, 2300), (0, 2000)))
            self.assertEqual(found["end"], ((300, 2300), (58_000, 60_000)))
            self.assertEqual(found["whole"], ((0, 60_000), (0, 60_000)))

    def test_crosses_long_gaps_in_one_piece(self):
        for preset, rate in ERRORS.items():
            for size in (60, 700, 4000):
                with self.subTest(preset=preset, size=size):
                    left = noisy(ONE[:9000], rate)
                    reads = {
                        "D": left + noisy(ONE[9000 + size : 18_000 + size], rate),
                        "I": left + bases(size) + noisy(ONE[9000:18_000], rate),
                    }
                    for kind, (place,) in places(reads, "-x", preset, "-c").items():
                        longest = max(map(int, re.findall(rf"(\d+){kind}", place.cg)))
                        self.assertAlmostEqual(longest, size, delta=size / 5)

    def test_parts_a_read_at_a_junction_an_inversion_or_unrelated_bases(self):
        left, right = ONE[20_000:26_000], ONE[27_500:32_000]
        pieces = {
            "chimera": left + turned(TWO[:3000]),
            "inversion": left + turned(ONE[26_000:27_500]) + right,
            "unrelated": left + bases(1500) + right,
        }
        for preset, rate in ERRORS.items():
            with self.subTest(preset=preset):
                found = places({name: noisy(read, rate) for name, read in pieces.items()}, "-x", preset, "-c")
                self.assertEqual([len(found[name]) for name in pieces], [2, 3, 2])
                for name in pieces:
                    self.assert_at(found[name][0], "one", "+", 20_000, 26_000)
                self.assert_at(found["chimera"][1], "two", "-", 0, 3000)
                self.assert_at(found["inversion"][2], "one", "-", 26_000, 27_500)
                self.assert_at(found["unrelated"][1], "one", "+", 27_500, 32_000)
                self.assertEqual({place.quality for name in pieces for place in found[name]}, {60})

    def test_gives_a_repeat_no_quality_and_spreads_its_reads(self):
        reads = {str(start): TWICE[start : start + 2000] for start in range(100, 1900, 100)}
        for flags in ((), ("-c",)):
            found = places(reads, *flags).values()
            self.assertEqual({(a.tp, a.quality, a.s1 == a.s2, b.tp) for a, b in found}, {("P", 0, True, "S")})
            self.assertEqual({a.range[0] < b.range[0] for a, b in found}, {False, True})

    def test_ignores_case_and_reads_u_as_t(self):
        reads = {"r": noisy(ONE[:5000], 0.05)}
        masked = fasta("masked.fa", {name: letters.lower() for name, letters in GENOME.items()})
        rna = {"r": reads["r"].replace("T", "u")}
        self.assertEqual(places(rna, "-c", genome=masked), places(reads, "-c"))

    def test_counts_and_lists_reads_without_a_place(self):
        reads = {"empty": "", "n": "NNnn" * 50, "foreign": bases(3000), "short": "ACG", "good": ONE[:900]}
        done = run("-a", "genome.fa", fasta("reads.fa", reads))
        self.assertIn("reads: 5; mapped: 1; mapped nowhere: 2; empty: 1; only N: 1", done.stderr)
        lines = [line.split("\t")[:2] for line in done.stdout.splitlines() if line[0] != "@"]
        self.assertEqual(lines, [[name, "0" if name == "good" else "4"] for name in reads])
        self.assertIn("none of the 1 reads", run("genome.fa", "-", text=f">r\n{bases(999)}\n").stderr)
        self.assertEqual(run("genome.fa", "-", text=f">r\n{ONE[:999]}\n").stderr, "")

    def test_samtools_agrees_with_the_edit_distances(self):
        reads = {str(i): noisy(TWO[1500 * i : 1500 * i + 5000] + turned(ONE[:1500]), 0.1) for i in range(16)}
        run("-x", "map-pb", "-o", "out.bam", "genome.fa", fasta("reads.fa", reads))
        done = subprocess.run(["samtools", "calmd", "out.bam", "genome.fa"], capture_output=True, text=True, check=True)
        self.assertNotIn("different", done.stderr)
        self.assertGreaterEqual(done.stdout.count("\tMD:Z:"), 32)

    def test_back_ends_give_the_same_bytes(self):
        reads = fasta("reads.fa", {str(i): noisy(TWO[2000 * i : 2000 * i + 6000], 0.08) for i in range(12)})
        expected = run("--backend", "reference", "genome.fa", reads).stdout
        self.assertGreaterEqual(expected.count("\n"), 12)
        self.assertEqual(run("--backend", "cpu", "--threads", "3", "genome.fa", reads).stdout, expected)

    def test_takes_fewer_threads_and_then_refuses_when_memory_is_short(self):
        words = "genome.fa", fasta("reads.fa", {"r": ONE[:3000]})

        def planned(*flags):
            return dict(line.split("\t") for line in run("--dry-run", *flags, *words).stdout.splitlines())

        least = int(planned("--threads", "1")["ram"].split()[0])
        self.assertEqual(planned("--threads", "8", "--memory", f"{least + 8}M")["threads"], "1")
        self.assertRegex(run("--memory", "4M", *words, status=1).stderr, "needs at least .* limit is 4 MiB")
        huge = fasta("huge.fa", {"huge": ONE * 150})
        refusal = run("--memory", f"{least + 8}M", "genome.fa", huge, status=1).stderr
        self.assertRegex(refusal, "'huge' needs .* raise --memory")

    def test_large_reads_take_turns_with_the_same_result(self):
        contigs = fasta("contigs.fa", {str(i): (ONE[i:] + TWO) * 14 for i in range(5)})
        expected = run("genome.fa", contigs).stdout
        self.assertGreaterEqual(expected.count("\n"), 5 * 28)
        self.assertEqual(run("--threads", "3", "--memory", "160M", "genome.fa", contigs).stdout, expected)

    def test_names_what_is_wrong_with_the_input(self):
        self.assertIn("no file of reads", run("genome.fa", status=2).stderr)
        self.assertIn("map-ont", run("-x", "sr", "genome.fa", "genome.fa", status=2).stderr)
        self.assertIn("protein", run(fasta("p.fa", {"p": "MKVLEEFQ" * 20}), "genome.fa", status=1).stderr)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        fasta("genome.fa", GENOME)
        unittest.main()
