"""What search, map, assign and consensus have in common. usage: jobs_test.py SEQTRAWL"""

import csv
import gzip
import io
import os
import resource
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
GENOME, LONG_READS = EXAMPLES / "lambda.fa.gz", EXAMPLES / "lambda-reads.fa.gz"
GENES, SHORT_READS = EXAMPLES / "ecoli-trnas.fa", EXAMPLES / "trna-reads.fa.gz"

# The words of each job but its input, that input, and a name for its output.
JOBS = [
    (["search", "--pattern", "ACGT"], GENOME, "out.tsv"),
    (["map", GENOME], LONG_READS, "out.sam"),
    (["map", GENOME], LONG_READS, "out.bam"),
    (["assign", "--references", GENES, "--counts", "out.csv"], SHORT_READS, "out.sam"),
    (["consensus", "--msa", "out.aln", "--gfa", "out.gfa", "--coverage", "out.tsv"], GENES, "out.fa"),
]


def seqtrawl(*words, **options):
    return subprocess.run([PROGRAM, *map(str, words)], capture_output=True, timeout=120, **options)


def text_of(*words):
    done = seqtrawl(*words)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode()


def fields(text, skipped="@"):
    return [line.split("\t") for line in text.splitlines() if not line.startswith(skipped)]


def outputs():
    return {path.name: path.read_bytes() for path in Path().glob("*out*")}


def plain(path):
    return gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()


def reverse_complement(letters):
    return letters[::-1].translate(str.maketrans("ACGT", "TGCA"))


class InFolder(unittest.TestCase):
    def setUp(self):
        os.chdir(self.enterContext(tempfile.TemporaryDirectory()))

    def refused(self, status, cause, *words, **options):
        done = seqtrawl(*words, **options)
        self.assertRegex(done.stderr.decode(), rf"\Aseqtrawl: .*{cause}.*\n\Z", words)
        self.assertEqual(done.returncode, status, words)
        self.assertEqual(outputs(), {}, words)


class Agreement(InFolder):
    def test_faults_get_the_same_status_and_one_line(self):
        Path("empty.fa").touch()
        Path("cut.fa.gz").write_bytes(LONG_READS.read_bytes()[:9000])
        Path("short.fq").write_text("@r\nACGTACGT\n+\nIIII\n")
        without_gpu = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
        for words, reads, name in JOBS:
            for status, cause, more in [
                (1, "cannot open absent.fa", ["absent.fa"]),
                (1, "empty.fa", ["empty.fa"]),
                (1, "cut.fa.gz.*cut off", ["cut.fa.gz"]),
                (1, "short.fq.*cut off", ["short.fq"]),
                (1, "needs at least .* limit is 1 MiB", [reads, "--memory", "1M"]),
                (1, "cuda.*--backend cpu", [reads, "--backend", "cuda"]),
                (2, "no file of .* was given", []),
                (2, "--fast", [reads, "--fast"]),
                (2, "--threads cannot be '0'", [reads, "--threads", "0"]),
                (2, "--device chooses a GPU", [reads, "--backend", "cpu", "--device", "0"]),
                (2, "only once", ["-", "-"]),
            ]:
                self.refused(status, cause, *words, *more, "-o", name, env=without_gpu, input=b">a\nACGT\n")

    def test_the_plan_has_the_same_keys_and_writes_no_file(self):
        for words, reads, name in JOBS:
            plan = dict(fields(text_of(*words, reads, "-o", name, "--dry-run")))
            self.assertEqual(list(plan)[-4:], ["backend", "threads", "ram", "gpu-memory"])
            self.assertRegex(plan["ram"], r"^\d+ MiB$")
            self.assertEqual(outputs(), {})

    def test_the_result_does_not_hang_on_how_it_runs(self):
        for words, reads, name in JOBS:
            self.assertEqual(text_of(*words, reads, "-o", name, "--threads", "1"), "")
            first = outputs()
            self.assertGreater(len(first[name]), 50)
            self.assertEqual(seqtrawl(*words, reads, "-o", name, "--threads", "3", "--stats").returncode, 0)
            self.assertTrue(outputs() == first, words)
            for made in first:
                os.remove(made)

    def test_no_output_replaces_an_input_or_another(self):
        Path("genes.fa").write_bytes(GENES.read_bytes())
        self.refused(2, "also an input", "assign", "--references", "genes.fa", "--counts", "genes.fa", SHORT_READS)
        self.refused(2, "also an input", "consensus", "genes.fa", "--msa", "./genes.fa")
        self.refused(2, "same place", "consensus", "genes.fa", "--msa", "out.fa", "-o", "./out.fa")
        self.refused(2, "same place", "consensus", "genes.fa", "--gfa", "-")
        self.refused(2, "-a writes SAM or BAM", "map", "-a", "-o", "out.paf", GENOME, LONG_READS)
        self.assertEqual(Path("genes.fa").read_bytes(), GENES.read_bytes())


class Interruptions(InFolder):
    def test_a_full_disk_leaves_no_file(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

        for words, reads, name in JOBS:
            self.refused(1, "cannot write to out.*: File too large", *words, reads, "-o", name, preexec_fn=limit)
            self.refused(
                1, "cannot write to /dev/full: No space", *words, reads, "-o", "/dev/full", "--format", extension(name)
            )

    def test_a_closed_pipe_ends_the_job_and_leaves_no_file(self):
        for words, reads, name in JOBS:
            reader, writer = os.pipe()
            os.close(reader)
            command = [PROGRAM, *words, reads, "--format", extension(name)]
            done = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, timeout=120)
            os.close(writer)
            self.assertEqual((done.returncode, done.stderr, outputs()), (-signal.SIGPIPE, b"", {}), words)

    def test_a_signal_leaves_the_old_file(self):
        for words, reads, name in JOBS:
            for number, status in [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)]:
                Path(name).write_bytes(b"old")
                command = [PROGRAM, *words, "-", "-o", name]
                with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
                    process.stdin.write(plain(reads))
                    process.stdin.flush()
                    while len(os.listdir(f"/proc/{process.pid}/task")) == 1:  # The task's thread comes after the files.
                        time.sleep(0.01)
                    process.send_signal(number)
                    self.assertEqual(process.wait(60), status, words)
                self.assertEqual(outputs(), {name: b"old"}, words)
                os.remove(name)


def extension(name):
    return {"fa": "fasta"}.get(name[4:], name[4:])


class PlacedReads(InFolder):
    def test_sam_holds_every_read_as_it_was_sequenced(self):
        genome = "".join(plain(GENOME).decode().splitlines()[1:])
        reads = {
            "plus": genome[1000:3000],
            "minus": reverse_complement(genome[5000:7000]),
            "chimera": genome[10000:13000] + reverse_complement(genome[30000:32000]),
            "empty": "",
            "unknown": "N" * 500,
        }
        scores = {name: "".join(chr(35 + i % 37) for i in range(len(read))) for name, read in reads.items()}
        fastq = "".join(f"@{name}\n{read}\n+\n{scores[name]}\n" for name, read in reads.items())
        Path("reads.fq").write_text(fastq)
        sam = text_of("map", "-a", GENOME, "reads.fq")
        lines = fields(sam)
        self.assertEqual([int(line[1]) for line in lines], [0, 16, 0, 2064, 4, 4])
        for line in lines:
            read, quality = reads[line[0]], scores[line[0]]
            if int(line[1]) & 16:
                read, quality = reverse_complement(read), quality[::-1]
            size = len(line[9]) if int(line[1]) & 2048 else None
            self.assertEqual(line[9:11], [read[:size] or "*", quality[:size] or "*"], line[0])
        self.assertEqual([line[-1].split(",")[1:3] for line in lines[2:4]], [[lines[3][3], "-"], [lines[2][3], "+"]])

        text_of("map", "-o", "reads.bam", GENOME, "reads.fq")
        unpacked = subprocess.run(["samtools", "view", "-h", "--no-PG", "reads.bam"], capture_output=True, text=True)
        self.assertEqual(unpacked.stdout, sam)
        self.assertEqual(text_of("map", "-a", GENOME, "reads.bam"), sam)

    def test_a_region_takes_the_reads_over_it(self):
        genome = "".join(plain(GENOME).decode().splitlines()[1:])[:20000]
        changed = genome[:5500] + "GGGGG" + genome[5500:]
        reads = [changed[4000:7000], reverse_complement(changed[4500:8000]), genome[3000:6500], changed[5400:9000]]
        Path("g.fa").write_text(f">g\u00a0from a web page\n{genome}\n")
        Path("r.fa").write_text("".join(f">{i}\n{read}\n" for i, read in enumerate([*reads, genome[15000:17000]])))
        text_of("map", "-o", "r.bam", "g.fa", "r.fa")
        for mode, count in ("global", 3), ("local", 4):
            header, *lines = text_of("consensus", "--region", "g:5,001-6,000", "--mode", mode, "r.bam").splitlines()
            self.assertEqual((header, "".join(lines)), (f">r reads={count}", changed[5000:6005]))
        self.refused(1, "no reference 'h'.*'g'", "consensus", "--region", "h:1-9", "r.bam")
        self.refused(1, "spans the region.*--mode local", "consensus", "--region", "g:1-9000", "r.bam")
        self.refused(1, "lies in the region", "consensus", "--region", "g:1-9", "r.bam")
        self.refused(1, "r.fa lacks", "consensus", "--region", "g:1-9", "r.fa")

    def test_names_stay_text_in_tables(self):
        gene = GENES.read_text().splitlines()[1]
        Path("genes.csv.fa").write_text(f'>=1+1\n{gene}\n>7\n{gene}\n>a,"b\n{gene}\n')
        Path("reads.fa").write_text(f">@r\n{gene}\n")
        rows = text_of("assign", "--references", "genes.csv.fa", "--format", "csv", "--counts", "c.jsonl", "reads.fa")
        self.assertEqual(
            [row[:2] for row in csv.reader(io.StringIO(rows))][1:], [["'@r", n] for n in ("'=1+1", "7", 'a,"b')]
        )
        self.assertIn('{"reference":"7","unique":0,', Path("c.jsonl").read_text())


class Workflows(InFolder):
    def test_elements_give_what_the_commands_give(self):
        """A plain reader hands its files to the task, and one with a limit sends a message for each read."""
        Path("a.fq").write_text("@1\nACGTTGCAAGGCT\n+\nIIIIIIIIIIIII\n" + "@2\nACGTTGGAAGGCT\n+\nIIIIII#IIIIII\n" * 2)
        Path("b.fa").write_text(">1\nGGGATTACAGGG\n")
        text_of("map", GENOME, LONG_READS, "-o", "map.paf")
        text_of("map", GENOME, LONG_READS, "-o", "map.sam")
        text_of("assign", "--references", GENES, SHORT_READS, "-o", "assign.tsv", "--counts", "counts.tsv")
        text_of("consensus", "a.fq", "b.fa", "-o", "consensus.fa", "--msa", "msa.fa")
        self.assertEqual(Path("consensus.fa").read_text().splitlines()[1], "ACGTTGCAAGGCT")  # By its qualities.
        stored = Path(__file__).resolve().parents[1] / "compatibility/0.1/reads.uwl"
        given = [f"--genome={GENOME}", f"--long={LONG_READS}", f"--genes={GENES}", f"--short={SHORT_READS}"]
        one_by_one = [f"--set={reader}.sequence-count-limit=1000" for reader in ("long", "short", "groups")]
        for more in [], one_by_one:
            for placed in "map.paf", "map.sam":
                text_of("run", stored, *given, "--groups=a.fq;b.fa", f"--placed=out/{placed}", *more)
            for name in "map.paf", "map.sam", "assign.tsv", "counts.tsv", "consensus.fa", "msa.fa":
                wanted = Path(name).read_text().replace(" consensus\n", "\n")  # The command marks that row.
                self.assertTrue(Path("out", name).read_text() == wanted, (name, more))
                Path("out", name).unlink()


if __name__ == "__main__":
    unittest.main()
