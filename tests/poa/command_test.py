"""Runs `seqtrawl consensus` as a user would. usage: command_test.py SEQTRAWL"""

import gzip
import io
import itertools
import os
import random
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from Bio import AlignIO, SeqIO
from Bio.Seq import reverse_complement

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
DICE = random.Random(1)


def bases(count):
    return "".join(DICE.choices("ACGT", k=count))


def misread(truth):
    return "".join(letter if DICE.random() > 0.05 else bases(DICE.randrange(3)) for letter in truth)


def save(path, reads, names=()):
    names = names or [f"r{i}" for i in range(len(reads))]
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text("".join(f">{name}\n{read}\n" for name, read in zip(names, reads, strict=True)))
    return path


def run(*words, text=""):
    return subprocess.run([PROGRAM, *words], input=text, text=True, capture_output=True)


def with_room(mebibytes):
    """A limit that far above what the program takes by itself, which is far more under a sanitizer."""
    plan = run("consensus", "--dry-run", save("tiny.fa", ["ACGT"])).stdout
    return f"{int(re.search('ram.([0-9]+)', plan)[1]) + mebibytes}M"


def records(text):
    return [(record.id, str(record.seq)) for record in SeqIO.parse(io.StringIO(text), "fasta")]


class ConsensusCommand(unittest.TestCase):
    def setUp(self):
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def consensus(self, *words, text=""):
        done = run("consensus", *words, text=text)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return records(done.stdout)

    def test_names_a_record_after_each_file(self):
        Path("umi 1.fastq.gz").write_bytes(gzip.compress(b"@a\nGATTACA\n+\nIIIIIII\n"))
        found = self.consensus("umi 1.fastq.gz", save("a/x.fa", ["AC"]), save("b/x.fa", ["GT"]), "-", text=">s\nTT\n")
        self.assertEqual(found, [("umi_1", "GATTACA"), ("x", "AC"), ("x_2", "GT"), ("consensus", "TT")])

    def test_weighs_by_the_qualities_in_a_file(self):
        left, right = bases(6000), bases(6000)
        reads = [("A", "#"), ("A", "#"), ("C", "I")]
        fastq = "".join(f"@r\n{left}{base}{right}\n+\n{'I' * 6000}{sure}{'I' * 6000}\n" for base, sure in reads)
        self.assertEqual(self.consensus("-", text=fastq), [("consensus", left + "C" + right)])

    def test_takes_the_hits_of_a_search(self):
        site = "MKWVTFISLLFLFSSAYSRG"
        save("proteins.fa", ["PPPP" + site + "EEEE", site.replace("I", "V"), "QQ" + site])
        hits = run("search", "--pattern", site, "--min-percent", "70", "--format", "fasta", "proteins.fa").stdout
        self.assertEqual(self.consensus("--coverage", "c.csv", "-", text=hits), [("consensus", site)])
        table = Path("c.csv").read_text().splitlines()
        self.assertEqual([table[0], table[7]], ["name,position,letter,coverage", "consensus,7,I,2"])

    def test_writes_the_same_on_any_threads_and_back_end(self):
        truths = [bases(DICE.randrange(1, 200)) for _ in range(100)]
        paths = [save(f"{i}.fa", [truth] + [misread(truth) for _ in range(5)]) for i, truth in enumerate(truths)]
        outputs = set()
        for options in (["--threads", "1"], ["--threads", "3", "--band-storage", "0.01"], ["--backend", "reference"]):
            self.consensus(*options, "-o", "out", "--msa", "msa", "--gfa", "gfa", "--coverage", "cover", *paths)
            outputs.add(tuple(Path(name).read_text() for name in ("out", "msa", "gfa", "cover")))
        self.assertEqual(len(outputs), 1)
        self.assertEqual([name for name, _ in records(Path("out").read_text())], [str(i) for i in range(100)])

    def test_writes_alignments_that_others_read(self):
        truth = bases(150)
        reads = [misread(truth), misread(truth).lower(), "", misread(truth)]
        for name, kind in (("m.fa", "fasta"), ("m.aln", "clustal")):
            [(_, found)] = self.consensus("--msa", name, save("g.fa", reads))
            rows = [(row.id, str(row.seq).replace("-", "")) for row in AlignIO.read(name, kind)]
            self.assertEqual(rows, list(zip(["r0", "r1", "r2", "r3", "g"], [*reads, found], strict=True)))

    def test_writes_valid_gfa_whose_paths_spell_the_reads(self):
        truth = bases(120)
        reads = [misread(truth).lower(), reverse_complement(misread(truth)), *(misread(truth) for _ in range(3))]
        names = ["1", "*a", "=b+,c", "größe", "1"]
        found = self.consensus("--orient", "--gfa", "g.gfa", save("2.fa", reads, names), save("b.fa", reads, names))
        lines = [line.split("\t") for line in Path("g.gfa").read_text(encoding="ascii").splitlines()]
        self.assertEqual([line for line in lines if line[0] not in "SLP"], [["H", "VN:Z:1.0"]])
        declared = [line[1] for line in lines if line[0] in "SP"]
        self.assertEqual(len(declared), len(set(declared)))
        for name in declared:
            self.assertTrue(re.fullmatch("[!-)+-<>-~][!-~]*", name) and not re.search("[+-],", name), name)
        letters = {line[1]: line[2] for line in lines if line[0] == "S"}
        links = [(line[1], line[3]) for line in lines if line[0] == "L"]
        spelled, walked = [], set()
        for steps in (line[2].split(",") for line in lines if line[0] == "P"):
            turned = steps[0].endswith("-")
            path = [step[:-1] for step in (steps[::-1] if turned else steps)]
            walked |= set(itertools.pairwise(path))
            text = "".join(letters[segment] for segment in path)
            spelled.append(reverse_complement(text) if turned else text)
        self.assertEqual(sorted(links), sorted(walked))
        self.assertEqual(spelled, 2 * [*(read.upper() for read in reads), found[0][1]])

    def test_lends_memory_to_one_large_group_at_a_time(self):
        truth = bases(3000)
        paths = [save(f"{i}.fa", [truth, truth]) for i in range(4)]
        found = self.consensus("--band", "full", "--memory", with_room(84), "--threads", "4", *paths)
        self.assertEqual([letters for _, letters in found], 4 * [truth])

    def test_refuses_in_one_line_and_writes_nothing(self):
        save("good.fa", ["GATTACA"])
        Path("empty.fa").touch()
        for words, status, cause in (
            (["empty.fa"], 1, "empty.fa is empty"),
            ([save("names.fa", ["", ""])], 1, "names.fa holds no sequence"),
            (["absent.fa"], 1, "absent.fa"),
            (["-", "-"], 2, "only once"),
            (["--orient", save("protein.fa", ["MKLVFEQP"])], 1, "protein.fa is protein"),
            (["--band", "full", "--band-width", "9"], 2, "no width"),
            (["--band-storage", "0"], 2, "--band-storage"),
            (
                ["--band", "full", "--memory", with_room(48), save("long.fa", 2 * [bases(9000)])],
                1,
                "long.fa needs.*--memory",
            ),
        ):
            with self.subTest(words):
                done = run("consensus", "-o", "out.fa", "--msa", "msa.fa", "good.fa", *words)
                self.assertEqual((done.returncode, done.stderr.count("\n")), (status, 1))
                self.assertRegex(done.stderr, cause)
                self.assertFalse(Path("out.fa").exists() or Path("msa.fa").exists())


unittest.main()
