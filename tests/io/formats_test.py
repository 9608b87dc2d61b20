"""Runs the seqtrawl given as the argument, and has samtools, bedtools, gt and Biopython read what it writes."""

import csv
import gzip
import io
import json
import os
import random
import re
import resource
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import fixtures
from Bio import AlignIO, SeqIO
from Bio.Seq import Seq, reverse_complement

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
RANDOM = random.Random(3)
RING, LINE = ("".join(RANDOM.choices("ACGT", k=length)) for length in (300, 900))
ODD_NAME = '=1+2;"a,b"@%'
PATTERNS = {
    "exact": LINE[100:130],
    ODD_NAME: reverse_complement(LINE[200:220] + LINE[223:260]) + "AA",
    "inserted": "CC" + LINE[400:430] + "GG" + LINE[430:500],
    "origin": RING[-12:] + RING[:18],
    "origin_minus": reverse_complement(RING[-20:] + RING[:9]),
}
TARGETS = {"ring": RING, "line": LINE, "nothing": "A" * 50}


def tool(*words, **options):
    return subprocess.run(words, check=True, capture_output=True, **options).stdout.decode()


def run(*words, **options):
    return subprocess.run([PROGRAM, *words], capture_output=True, timeout=60, **options)


def seqtrawl(*words, **options):
    result = run(*words, **options)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout.decode()


def table(text, delimiter="\t"):
    quoting = csv.QUOTE_NONE if delimiter == "\t" else csv.QUOTE_MINIMAL
    return list(csv.DictReader(text.splitlines(), delimiter=delimiter, quoting=quoting))


def fields(text):
    return [line.split("\t") for line in text.splitlines() if line[0] not in "#@"]


def records(text, form):
    return list(SeqIO.parse(io.StringIO(text), form))


def search(*words):
    return seqtrawl("search", "--patterns", "patterns.fa", "--min-percent", "80", *words, "targets.fa")


def setUpModule():
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    os.chdir(folder.name)
    for name, content in fixtures.FILES.items():
        Path(name).write_bytes(content)
    tool("samtools", "view", "-o", "tiny.bam", "tiny.sam")
    Path("patterns.fa").write_text("".join(f">{name}\n{bases}\n" for name, bases in PATTERNS.items()))
    text = "".join(f">{name}\n{bases}\n" for name, bases in TARGETS.items())
    Path("targets.fa").write_text(text.replace(">ring", ">ring [topology=circular]"))


class Case(unittest.TestCase):
    def assert_refused(self, result, status, words):
        self.assertEqual(result.returncode, status)
        self.assertEqual(len(result.stderr.splitlines()), 1, result.stderr)
        self.assertRegex(result.stderr.decode(), words)


class Reading(Case):
    SEQUENCE_FILES = (
        "tiny.fa tiny.fq tiny.gb tiny.embl tiny.gff3 tiny.sam pTiny.txt pTiny.dna tiny.ab1 tiny.2bit".split()
    )

    def test_every_format_plain_packed_or_piped(self):
        for name in [*self.SEQUENCE_FILES, "tiny.bam"]:
            content = Path(name).read_bytes()
            ways = {"file": (name, b""), "pipe": ("-", content)}
            if name != "tiny.bam":
                ways["gzip"] = ("-", gzip.compress(content[:9]) + gzip.compress(content[9:]) + bytes(5))
                ways["bgzip"] = ("-", subprocess.check_output(["bgzip", "-c", name]))
            for way, (path, piped) in ways.items():
                with self.subTest(name, way=way):
                    self.assertEqual(
                        records(seqtrawl("convert", path, input=piped), "fasta")[0].seq.upper(), fixtures.BASES
                    )

    def test_cut_off_files_are_refused_with_the_place(self):
        Path("tiny.fa.gz").write_bytes(gzip.compress(fixtures.FILES["tiny.fa"]))
        tool("bgzip", "-k", "tiny.gb")
        cuts = {"tiny.fa.gz": 3, "tiny.gb.gz": 28, "tiny.bam": 28, "pTiny.dna": 9, "tiny.ab1": 9, "tiny.2bit": 1}
        for name, cut in cuts.items():  # The last 28 bytes of bgzip are its end mark.
            with self.subTest(name):
                Path("cut").write_bytes(Path(name).read_bytes()[:-cut])
                self.assert_refused(run("info", "cut"), 1, r"cut, (line|byte) \d+: .*cut off")

    def test_large_files_across_block_edges(self):
        wanted = {
            f"read{i}": "".join(RANDOM.choices("ACGT", k=50)) * RANDOM.choice([1, 3, 3, 3000]) for i in range(120)
        }
        fastq = "".join(f"@{name}\r\n{bases}\r\n+\r\n{'I' * len(bases)}\r\n" for name, bases in wanted.items()).encode()
        Path("large.fq").write_bytes(fastq)
        Path("large.fq.gz").write_bytes(packed := gzip.compress(fastq, 1))
        seqtrawl("convert", "large.fq", "-o", "large.gb")
        for name in "large.fq", "large.fq.gz", "large.gb":
            self.assertTrue({r.id: r.seq for r in records(seqtrawl("convert", name), "fasta")} == wanted, name)
        Path("large.fq.gz").write_bytes(packed[:-100])
        self.assert_refused(run("info", "large.fq.gz"), 1, r"line 4\d\d: the gzip data is cut off")

    def test_damaged_gzip_is_refused(self):
        packed = bytearray(gzip.compress(fixtures.FILES["tiny.fa"]))
        packed[-6] ^= 1
        self.assert_refused(run("info", "-", input=packed), 1, "standard input.*damaged")

    def test_two_bit_keeps_masks_in_each_layout(self):
        wanted = {"a": "".join(RANDOM.choice(["ACGT", "acg", "NNNNN", "n"]) for _ in range(30_000)), "b": "t"}
        for order, version in ("<", 0), (">", 0), ("<", 1):
            text = seqtrawl("convert", "-", input=fixtures.two_bit(wanted, order, version))
            self.assertEqual({record.id: record.seq for record in records(text, "fasta")}, wanted)

    def test_snapgene_features(self):
        (record,) = records(seqtrawl("convert", "pTiny.dna", "--format", "genbank"), "genbank")
        (feature,) = record.features
        self.assertEqual(
            (record.name, record.description, record.annotations["topology"]), ("pTiny", "Made up", "circular")
        )
        self.assertEqual(str(feature.location), "join{[9:12](-), [0:4](-), [54:60](-)}")
        self.assertEqual(feature.qualifiers, {"label": ["ori"], "note": ["a & b"]})

    def test_info(self):
        self.assertEqual(
            fields(seqtrawl("info", "tiny.embl", "tiny.bed")),
            [
                ["file", "name", "length", "alphabet", "topology", "features"],
                ["tiny.embl", "XX000001", "60", "dna", "circular", "1"],
                ["tiny.embl", "TINY_TEST", "12", "protein", "linear", "2"],
                ["tiny.bed", "pTiny", ".", ".", "linear", "1"],
            ],
        )

    def test_features_column(self):
        def features(*words):
            return [row["features"] for row in table(seqtrawl("search", "--pattern", fixtures.BASES[14:28], *words))]

        self.assertEqual(features("tiny.fa", "tiny.gb"), [".", "abcA"])
        self.assertEqual(features("tiny.fa", "--annotations", "tiny.gtf", "--annotations", "tiny.bed"), ["abcA"])
        across = table(seqtrawl("search", "--pattern", fixtures.BASES[-3:] + fixtures.BASES[:9], "tiny.gff3"))
        self.assertEqual([row["features"] for row in across], ["abc;A"])

    def test_warnings(self):
        Path("other.bed").write_text("chr1\t0\t5\n")
        for words, piped, warning in [
            ([], b">a\nACGT\n>a\nACGT\n", "the name 'a' is used"),
            ([], b"".join(b">%d\nA\n" % (i % 5000) for i in range(5010)), "10 records in all repeat"),
            ([], b">a\nACGT\n", "other.bed do not match.*'chr1'.*'a'"),
            (["--region", "1:1-4"], b">1\nACGT\n>2\nACGT\n", "other.bed do not match.*'chr1'.*'1'"),
            ([], b">a\n>chr1\nACGT\n", "line 1: this record has no sequence"),
        ]:
            result = run("search", "--pattern", "ACGT", "--annotations", "other.bed", *words, "-", input=piped)
            self.assertEqual(result.returncode, 0)
            self.assertRegex(result.stderr.decode(), warning)

    def test_bad_targets(self):
        Path("protein.fa").write_text(">p\nMEFLIP\n")
        for words, piped, status, message in [
            (["tiny.fa", "missing.fa"], b"", 1, "cannot open missing.fa"),
            (["."], b"", 1, "is a folder"),
            (["-"], b"", 1, "standard input is empty"),
            (["-"], b">a\n", 1, "holds no sequence"),
            (["tiny.bed"], b"", 1, "give it to --annotations"),
            (["tiny.fa", "--annotations", "tiny.fq"], b"", 1, "tiny.fq is not GFF3"),
            (["-"], b">a\n" + (b"ACGT" * 15 + b"\n") * 9000 + b"AE\n", 1, "line 9002: 'E' is not a DNA letter"),
            (["tiny.fa", "protein.fa"], b"", 1, "tiny.fa is DNA but protein.fa is protein"),
            (["-", "--patterns", "-"], b"", 2, "only once"),
        ]:
            with self.subTest(message):
                self.assert_refused(run("search", "--pattern", "GGGGGGGG", *words, input=piped), status, message)


class Writing(Case):
    @classmethod
    def setUpClass(cls):
        cls.hits = table(search())
        assert sorted(hit["pattern"] for hit in cls.hits) == sorted(PATTERNS)
        cls.sites = [hit["site"] for hit in cls.hits]

    def test_csv_has_no_formulas(self):
        wanted = [hit | {"pattern": hit["pattern"].replace("=1", "'=1")} for hit in self.hits]
        self.assertEqual(table(search("--format", "csv"), ","), wanted)

    def test_json_lines_have_types(self):
        rows = [json.loads(line) for line in search("--format", "jsonl").splitlines()]
        self.assertEqual([{key: str(value) for key, value in row.items()} for row in rows], self.hits)
        self.assertIsInstance(rows[0]["start"], int)
        self.assertIsNone(json.loads(search("--format", "jsonl", "--no-alignment").splitlines()[0])["cigar"])
        self.assertEqual(json.loads(seqtrawl("info", "--format", "jsonl", "-", input=b">1\nAC"))["name"], "1")

    def test_bedtools_finds_the_sites(self):
        search("-o", "hits.bed")
        found = dict.fromkeys(PATTERNS, "")
        for name, bases in fields(tool(*"bedtools getfasta -s -tab -nameOnly -fi targets.fa -bed hits.bed".split())):
            found[name[:-3]] = found[name[:-3]] + bases if name.endswith("(+)") else bases + found[name[:-3]]
        self.assertEqual(found, {hit["pattern"]: hit["site"] for hit in self.hits})

    def test_gff3_is_valid_and_in_place(self):
        search("-o", "hits.GFF3")
        tool("gt", "gff3validator", "-typecheck", "so", "hits.GFF3")
        # A genome that holds the ring twice lets bedtools follow a hit across the origin.
        Path("twice.fa").write_text(f">ring\n{RING * 2}\n>line\n{LINE}\n")
        found = [bases for _, bases in fields(tool(*"bedtools getfasta -s -tab -fi twice.fa -bed hits.GFF3".split()))]
        self.assertEqual([bases for bases in found if bases != RING], self.sites)
        self.assertIn('Name=%3D1+2%3B"a%2Cb"@%25;', Path("hits.GFF3").read_text())

    def test_samtools_agrees(self):
        search("-o", "hits.sam")
        search("-o", "hits.bam")
        tool("samtools", "index", "hits.bam")
        self.assertEqual(tool("samtools", "view", "hits.bam"), tool("samtools", "view", "hits.sam"))
        self.assertEqual(
            tool("samtools", "idxstats", "hits.bam").split()[:12], "ring 300 2 0 line 900 3 0 nothing 50 0 0".split()
        )
        spans = [(c[0], int(c[1]) + 1, int(c[2]), c[5]) for c in fields(tool("bedtools", "bamtobed", "-i", "hits.bam"))]
        self.assertEqual(spans, [(h["target"], int(h["start"]), int(h["end"]), h["strand"]) for h in self.hits])
        reads = records(tool("samtools", "fasta", "hits.bam"), "fasta")
        self.assertEqual({read.id: read.seq for read in reads}, {k.replace("@", "_"): v for k, v in PATTERNS.items()})
        Path("ring_twice.fa").write_text(f">ring\n{RING * 2}\n>line\n{LINE}\n")
        recounted = subprocess.run(["samtools", "calmd", "hits.bam", "ring_twice.fa"], check=True, capture_output=True)
        self.assertNotIn(b"different NM", recounted.stderr)

    def test_sam_has_one_primary_line_and_legal_names(self):
        piped = b">*a(1)\nGATTACAGGCTA\n>*a(1)\nGATTACAGGCTT\n"
        text = seqtrawl(*"search --pattern GAUUACAGGCUU --min-percent 80 --format sam -".split(), input=piped)
        rows = fields(tool("samtools", "view", input=text.encode()))
        self.assertEqual(
            [(c[1], c[2], c[9]) for c in rows], [("256", "_*a_1_", "GATTACAGGCTT"), ("0", "_*a_1__2", "GATTACAGGCTT")]
        )

    def test_paf_replays(self):
        for c, hit in zip(fields(search("--format", "paf")), self.hits, strict=True):
            query, target = PATTERNS[c[0]][int(c[2]) : int(c[3])], (TARGETS[c[5]] * 2)[int(c[7]) : int(c[8])]
            query = reverse_complement(query) if c[4] == "-" else query
            for length, operation in [(int(n), op) for n, op in re.findall(r"(\d+)(\D)", c[-1][5:])]:
                if operation == "=":
                    self.assertEqual(query[:length], target[:length])
                query, target = query[length * (operation != "D") :], target[length * (operation != "I") :]
            self.assertEqual((query, target, c[6], c[9]), ("", "", str(len(TARGETS[c[5]])), hit["matches"]))

    def test_biopython_extracts_the_sites_from_genbank(self):
        read = records(search("--format", "genbank"), "genbank")
        self.assertEqual({record.name: record.seq for record in read}, TARGETS)
        found = [(f.qualifiers["label"][0], f.extract(record.seq)) for record in read for f in record.features]
        self.assertEqual(found, [(hit["pattern"], hit["site"]) for hit in self.hits])

    def test_genbank_keeps_every_feature(self):
        def features(text):
            return [(f.type, str(f.location), f.qualifiers) for f in records(text, "genbank")[0].features]

        self.assertEqual(features(seqtrawl("convert", "tiny.gb", "--format", "genbank")), features(fixtures.GENBANK))
        with_hit = features(seqtrawl("search", "--pattern", fixtures.BASES[:20], "tiny.gb", "--format", "genbank"))
        self.assertEqual(with_hit[:-1], features(fixtures.GENBANK))
        self.assertEqual(
            [len(r.features) for r in records(seqtrawl("convert", "tiny.embl", "--format", "genbank"), "genbank")],
            [1, 2],
        )

    def test_converted_features(self):
        for name in "tiny.gb", "tiny.embl", "tiny.gff3", "tiny.gtf", "tiny.bed", "pTiny.dna":
            tool("gt", "gff3validator", input=seqtrawl("convert", name, "--format", "gff3").encode())
        self.assert_refused(run("convert", "tiny.gtf"), 1, "cannot be FASTA")
        seqtrawl("convert", "tiny.gb", "-o", "map.bed")
        seqtrawl("convert", "tiny.gb", "-o", "map.fa")
        spliced = dict(fields(tool(*"bedtools getfasta -s -split -tab -nameOnly -fi map.fa -bed map.bed".split())))
        (record,) = records(fixtures.GENBANK, "genbank")
        self.assertEqual(spliced["abcA(-)"].upper(), record.features[1].extract(record.seq))

    def test_fasta_with_flanks(self):
        self.assertEqual([r.seq for r in records(search("--format", "fasta"), "fasta")], self.sites)
        for record, hit in zip(records(search("--format", "fasta", "--flank", "350"), "fasta"), self.hits, strict=True):
            start, end = int(hit["start"]) - 351, int(hit["end"]) + 350
            wanted = (RING * 6)[start + 600 : end + 600] if hit["target"] == "ring" else LINE[max(start, 0) : end]
            self.assertEqual(record.seq, reverse_complement(wanted) if hit["strand"] == "-" else wanted)

    def test_text(self):
        text = search("--format", "text")
        self.assertIn(
            f"  pattern   1 {PATTERNS['origin']} 30\n{' ' * 14}{'|' * 30}\n  target  289 {PATTERNS['origin']} 18\n",
            text,
        )
        self.assertIn(f"  target    9 {PATTERNS['origin_minus']} 281\n", text)

    def test_clustal_stacks_hits(self):
        pattern = LINE[:40]
        sites = [pattern[:20] + "NN" + pattern[20:], reverse_complement(pattern[:9] + pattern[10:]), pattern[3:]]
        piped = "".join(f">t\n{site}\n" for site in sites).encode()
        text = seqtrawl("search", "--pattern", pattern, "--min-percent", "80", "--format", "clustal", "-", input=piped)
        rows = [str(row.seq) for row in AlignIO.read(io.StringIO(text), "clustal")]
        self.assertEqual(
            [row.replace("-", "") for row in rows], [pattern, sites[0], reverse_complement(sites[1]), sites[2]]
        )
        self.assertEqual(rows[0], pattern[:20] + "--" + pattern[20:])
        self.assertTrue(all(len(set(column) - {"-"}) == 1 for column in zip(*rows, strict=True)))
        self.assertEqual(len(list(AlignIO.parse(io.StringIO(search("--format", "clustal")), "clustal"))), len(PATTERNS))

    def test_regions_keep_the_record(self):
        words = ["--region", "ring:280-30", "--format"]
        (record,) = records(search(*words, "genbank"), "genbank")
        self.assertEqual([f.extract(record.seq) for f in record.features], self.sites[:2])
        self.assertIn("@SQ\tSN:ring\tLN:300\tTP:circular\n", search(*words, "sam"))

    def test_translated_hits(self):
        peptide = str(Seq(reverse_complement(LINE[600:660])).translate())
        words = ["search", "--translate", "--pattern", peptide, "targets.fa", "--format"]
        (row,) = fields(tool("samtools", "view", input=seqtrawl(*words, "sam").encode()))
        self.assertEqual([row[1], row[3], row[5]], ["16", "601", "60="])
        self.assertIn(f"target  660 {peptide} 601", seqtrawl(*words, "text"))

    def test_options_in_conflict(self):
        for words, message in [
            (["--flank", "5"], "--flank applies only to FASTA"),
            (["--format", "sam", "--no-alignment"], "needs alignments"),
            (["--format", "bam", "--alphabet", "protein"], "only nucleotides"),
            (["-o", "./tiny.fa"], "is also an input"),
            (["-o", "hits.xlsx"], ".xlsx files are not written"),
            (["-o", "hits.tsv.gz"], "run gzip afterwards"),
        ]:
            with self.subTest(message):
                self.assert_refused(run("search", "--pattern", "GATTACA", *words, "tiny.fa"), 2, message)


class WholeOrNotAtAll(Case):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir="."))
        self.output = self.folder / "out"
        self.output.write_text("earlier")

    def assert_untouched(self):
        self.assertEqual((list(self.folder.iterdir()), self.output.read_text()), ([self.output], "earlier"))

    def test_after_bad_input(self):
        self.assertEqual(run("convert", "-o", self.output, "tiny.fa", "-", input=b">a\n?").returncode, 1)
        self.assert_untouched()

    def test_on_a_full_disk(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        for form in "tsv", "bam":
            words = ["search", "--pattern", "ACG", "--format", form, "targets.fa", "-o"]
            self.assert_refused(run(*words, self.output, preexec_fn=limit), 1, "cannot write")
            self.assert_untouched()
            self.assert_refused(run(*words, "/dev/full"), 1, "cannot write to /dev/full: No space")

    def test_when_killed(self):
        with subprocess.Popen([PROGRAM, "convert", "-o", self.output, "-"], stdin=subprocess.PIPE) as process:
            process.stdin.write((b">a\n" + b"ACGT" * 500_000 + b"\n") * 2)  # More than a pipe holds, so it is at work.
            process.stdin.flush()
            process.send_signal(signal.SIGKILL)
        self.assert_untouched()

    def test_pipes_and_devices_are_written_in_place(self):
        wanted = seqtrawl("info", "tiny.fa")
        fifo = self.folder / "fifo"
        os.mkfifo(fifo)
        with subprocess.Popen([PROGRAM, "info", "tiny.fa", "-o", fifo]):
            self.assertEqual(fifo.read_text(), wanted)
        self.assertTrue(fifo.is_fifo())
        with self.output.open("a") as log:
            subprocess.run([PROGRAM, "info", "tiny.fa", "-o", "/dev/stdout"], stdout=log, check=True)
        self.assertEqual(self.output.read_text(), "earlier" + wanted)


if __name__ == "__main__":
    unittest.main()
