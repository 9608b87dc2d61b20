"""Holds examples/cluster to the bytes of one run of the seqtrawl given as the argument.

The variable SNAKEMAKE can name another Snakemake, with flags such as --profile.
"""

import gzip
import json
import os
import random
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
SNAKEMAKE = shlex.split(os.environ.get("SNAKEMAKE", "snakemake --cores 2 --keep-going"))
SCRATCH = Path(tempfile.mkdtemp(prefix="cluster test "))
RANDOM = random.Random(10)
GENOMES = ["genome 1.fa", "genome 2's.fa.gz", "genome 3.gb", "genome 4.fa", "genome 5.fa"]
READS = ["reads 1.fq", "reads 2.fq.gz", "reads 3.fa"]

sys.path.append(str(EXAMPLES / "cluster"))
import merge  # noqa: E402


def dna(length):
    return "".join(RANDOM.choices("ACGT", k=length))


def mutated(letters, rate):
    return "".join(dna(1) if RANDOM.random() < rate else letter for letter in letters)


def write(name, text):
    data = text.encode("latin-1")
    Path(name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)


def write_records(name, records):
    layout = "@{0}\n{1}\n+\n{2}\n" if ".fq" in name else ">{0}\n{1}\n"
    write(name, "".join(layout.format(title, letters, "5" * len(letters)) for title, letters in records))


def seqtrawl(*words):
    return subprocess.run([PROGRAM, *words], check=True, capture_output=True).stdout


def setUpModule():
    """Names repeat and scores tie wherever they can, and one genome has no hit."""
    unittest.addModuleCleanup(shutil.rmtree, SCRATCH)
    os.chdir(SCRATCH)
    sites = [dna(20), dna(20), dna(24), "GGATCCGAATTCGGATCC"]
    write("my primers.csv", "Name;Sequence\n" + "".join(f"M13 {i % 2};{s}\n" for i, s in enumerate(sites + sites[:2])))
    write_records("more.fa", [("tail", sites[2][4:])])

    def contig():
        return sites[0][8:] + "".join(dna(30) + mutated(RANDOM.choice(sites), 0.04) for _ in range(12)) + sites[0][:8]

    write_records(GENOMES[0], [("chr", contig()), ("chr", contig()), ("b\xe9ta [topology=circular]", contig())])
    write_records(GENOMES[1], [("chr", contig()), ("empty", ""), ("a", contig())])
    write(
        GENOMES[2],
        f"LOCUS       chr {len(letters := contig())} bp DNA circular\nFEATURES             Location/Qualifiers\n"
        f'     gene            1..300\n                     /gene="lacZ"\nORIGIN\n{letters}\n//\n',
    )
    write_records(GENOMES[3], [("none", "A" * 100)])
    write_records(GENOMES[4], [("chr", contig())])

    genome, gene = dna(20_000), dna(72)
    genes = [mutated(gene, 0.02) for _ in range(6)] + [gene] * 3
    write_records("the genome.fa", [("one", genome[:12_000]), ("two", genome[12_000:])])
    write_records("the genes.fa", [(f"gene{i}", letters) for i, letters in enumerate(genes)])
    for name, count in zip(READS, (40, 23, 2), strict=True):
        starts = [RANDOM.randrange(19_000) for _ in range(count)]
        long = [genome[start : start + 900] if start % 5 else dna(start % 2 * 300) for start in starts]
        short = [RANDOM.choice(genes)[start % 40 :] if start % 5 else dna(start % 2 * 50) for start in starts]
        for prefix, reads in (("long ", long), ("short ", short)):
            write_records(prefix + name, [(f"r{i // 2}", mutated(read, 0.05)) for i, read in enumerate(reads)])


class Merging(unittest.TestCase):
    def merged(self, words, groups, batches, how):
        parts = []
        for group in groups:
            for batch in range(1, batches + 1):
                parts.append(Path(f"part{len(parts)}"))
                parts[-1].write_bytes(seqtrawl(*words, "--shard", f"{batch}/{batches}", *group))
        with open("merged", "wb") as out:
            how(parts, out)
        return Path("merged").read_bytes()

    def test_hits_equal_those_of_one_run(self):
        for options, top in [
            ("--min-percent 70", None),
            ("--max-mismatches 2 --no-alignment", None),
            ("--top 1", 1),
            ("--top 7", 7),
            ("--top 4 --max-edits 3 --circular", 4),
        ]:
            words = ["search", "--patterns", "my primers.csv", "--patterns", "more.fa", *options.split()]
            whole = seqtrawl(*words, *GENOMES)
            self.assertGreater(whole.count(b"\n"), 7)
            for per_job, batches in [(1, 3), (2, 7), (5, 1)]:
                with self.subTest(options=options, per_job=per_job, batches=batches):
                    groups = [GENOMES[first : first + per_job] for first in range(0, len(GENOMES), per_job)]

                    def how(parts, out, batches=batches, top=top):
                        merge.merge_hits(parts, batches, top, out)

                    self.assertEqual(self.merged(words, groups, batches, how), whole)

    def test_reads_equal_those_of_one_run(self):
        for words, prefix, kinds in [
            (["map", "the genome.fa"], "long ", ["paf", "sam"]),
            (["assign", "--references", "the genes.fa"], "short ", ["paf", "sam", "tsv"]),
        ]:
            files = [prefix + name for name in READS]
            for kind in kinds:
                with self.subTest(command=words[0], kind=kind):
                    whole = seqtrawl(*words, "--format", kind, *files)
                    self.assertGreater(whole.count(b"\n"), 40)

                    def how(parts, out, kind=kind):
                        merge.merge_reads(parts, kind, out)

                    self.assertEqual(self.merged([*words, "--format", kind], [files[:2], files[2:]], 3, how), whole)

    def test_shard_refuses_what_it_cannot_do(self):
        search = ["search", "--patterns", "my primers.csv", GENOMES[0], "--shard"]
        for words, status, reason in [
            *(([*search, text], 2, "give K/N") for text in ("0/2", "3/2", "2", "1/2/3", "1/9999999")),
            ([*search, "1/7"], 1, "6 patterns are too few for 7 shards"),
            ([*search, "1/2", "--pairs"], 2, "a pair could be parted"),
            (["map", "the genome.fa", "-", "--shard", "1/2"], 2, "reads its input twice"),
        ]:
            with self.subTest(words):
                done = subprocess.run([PROGRAM, *words], input="", capture_output=True, text=True)
                self.assertEqual(done.returncode, status)
                self.assertIn(reason, done.stderr)


class Workflow(unittest.TestCase):
    def start(self, **settings):
        Path("job.json").write_text(json.dumps({"seqtrawl": PROGRAM, "threads": 1, **settings}))
        words = [*SNAKEMAKE, "--snakefile", EXAMPLES / "cluster/Snakefile", "--configfile", "job.json"]
        return subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def finish(self, snakemake, succeeds=True):
        log = snakemake.communicate()[0]
        self.assertEqual(snakemake.returncode == 0, succeeds, log)
        return log

    def test_search_resumes_after_a_kill(self):
        # Logs each job. While `stall` exists, the second batch of the first group also reads it, and so waits.
        write(
            "logged",
            f"""#!/bin/sh
            case "$*" in *--dry-run*) exec {shlex.quote(PROGRAM)} "$@" ;; esac
            echo "$*" >>jobs
            case "$*" in *"--shard 2/2"*"genome 1"*) [ ! -e stall ] || {{ echo $$ >pid; set -- "$@" stall; }} ;; esac
            exec {shlex.quote(PROGRAM)} "$@"
            """,
        )
        os.chmod("logged", 0o755)
        os.mkfifo("stall")
        settings = {"files": "genome *", "patterns": ["my primers.csv", "more.fa"], "options": "--top 7"}
        settings |= {"output": "my results/hits.tsv", "files_per_job": 2, "batches": 2, "seqtrawl": "./logged"}
        first = self.start(**settings)
        while True:
            self.assertIsNone(first.poll(), "no job has opened the pipe")
            try:
                pipe = os.open("stall", os.O_WRONLY | os.O_NONBLOCK)
                break
            except OSError:
                time.sleep(0.05)
        os.kill(int(Path("pid").read_text()), signal.SIGKILL)
        os.close(pipe)
        os.remove("stall")
        log = self.finish(first, succeeds=False)
        self.assertFalse(os.path.exists(settings["output"]))

        self.finish(self.start(**settings))
        self.assertEqual(len(Path("jobs").read_text().splitlines()), 3 * 2 + 1, "only the killed job runs again")
        whole = seqtrawl("search", "--patterns", "my primers.csv", "--patterns", "more.fa", "--top", "7", *GENOMES)
        self.assertEqual(Path(settings["output"]).read_bytes(), whole)
        (plan,) = Path("my results").glob("hits.tsv.parts/*/0-2.plan")
        planned = int(re.search(r"ram\t(\d+) MiB", plan.read_text())[1])
        self.assertIn(f"mem_mb={planned + 512},", log)
        self.assertIn(f"--memory {planned + 256}M", Path("jobs").read_text().splitlines()[-1])

    def test_map(self):
        settings = {"command": "map", "references": "the genome.fa", "options": "-x map-pb", "output": "long.sam"}
        self.finish(self.start(**settings, files="long reads *", batches=2))
        whole = seqtrawl("map", "-a", "-x", "map-pb", "the genome.fa", *("long " + name for name in READS))
        self.assertEqual(Path("long.sam").read_bytes(), whole)

    def test_assign_with_counts(self):
        settings = {"command": "assign", "references": "the genes.fa", "output": "short.tsv", "counts": "counts.tsv"}
        self.finish(self.start(**settings, files="short reads *", files_per_job=2, batches=3))
        words = ["assign", "--references", "the genes.fa", "--format", "tsv", "--counts", "whole.tsv"]
        self.assertEqual(Path("short.tsv").read_bytes(), seqtrawl(*words, *("short " + name for name in READS)))
        self.assertRegex(Path("whole.tsv").read_text(), r"\.\d*[1-9]")
        self.assertEqual(Path("counts.tsv").read_bytes(), Path("whole.tsv").read_bytes())

    def test_refuses_what_it_cannot_merge(self):
        snakemake = self.start(files=GENOMES, patterns="more.fa", options="--summary", output="sums.tsv")
        self.assertIn("`options` cannot hold --summary", self.finish(snakemake, succeeds=False))


if __name__ == "__main__":
    unittest.main()
