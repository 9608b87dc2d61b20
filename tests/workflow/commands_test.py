"""Runs `run`, `find-sw`, `script` and `test` as a user would. usage: commands_test.py SEQTRAWL"""

import csv
import os
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from Bio import Align, AlignIO, SeqIO
from Bio.Seq import Seq

PROGRAM = str(Path(sys.argv.pop(1)).resolve())
HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parents[1] / "examples"
SAMPLES = EXAMPLES / "workflows"
UGENE = HERE.parents[2] / "shared/data/ugene"
DATA = HERE / "xml/data"
RING, PRIMER = DATA / "ring.gb", DATA / "primer.fa"
RING_SITES = [[(10, 18, 1)], [(22, 30, -1)], [(36, 40, 1), (0, 4, 1)]]

INPUTS = {"filter-hits": "in-annotations", "filter-annotations": "in-annotations", "write-hits": "in-annotations"}
INPUTS |= {"write-annotations": "in-annotations", "write-msa": "in-msa"}


def ports(kind):
    if kind.startswith("Script-"):
        return "in", "out"
    return INPUTS.get(
        kind, "in-sequence"
    ), "out-annotations" if "filter" in kind or "search" in kind else "out-sequence"


def chain(target, *steps, patterns=None, head=""):
    """A reader e0, then e1, e2 and so on. A step is (type, attributes, the sources of its slots...)."""
    lines = [f'e0 {{ type:read-sequence; name:E0; url-in:"{target}"; }}']
    links, bindings, previous = [], [], "e0.out-sequence"
    for number, (kind, attributes, *sources) in enumerate(steps, 1):
        port, out = ports(kind)
        lines.append(f"e{number} {{ type:{kind}; name:E{number}; {attributes} }}")
        links.append(f"{previous}->e{number}.{port}")
        bindings += [f"{source}->e{number}.{port}.{source.split('.')[1]}" for source in sources]
        if "search" in kind:
            links.append(f"p.out-sequence->e{number}.pattern")
            bindings.append(f"p.sequence->e{number}.pattern.sequence")
        previous = f"e{number}.{out}"
    if patterns:
        lines.append(f'p {{ type:read-sequence; name:P; url-in:"{patterns}"; }}')
    body = "\n".join([*lines, ".actor-bindings {", *links, "}", *bindings])
    Path("w.uwl").write_text(f"#@UGENE_WORKFLOW\n{head}workflow {{\n{body}\n}}\n")
    return "w.uwl"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return name


def fasta(name):
    return [(record.id, str(record.seq).upper()) for record in SeqIO.parse(name, "fasta")]


def table(name, *columns):
    rows = csv.DictReader(Path(name).read_text().splitlines(), delimiter="\t")
    return [" ".join(row[column] for column in columns) for row in rows]


def sites(name):
    hits = [f for record in SeqIO.parse(name, "genbank") for f in record.features if "score" in f.qualifiers]
    return [[(int(p.start), int(p.end), p.strand) for p in hit.location.parts] for hit in hits]


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, HERE)
        os.chdir(folder.name)

    def call(self, *words, status=0, **variables):
        done = subprocess.run(
            [PROGRAM, *map(str, words)],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=300,
            env=os.environ | variables,
        )
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def needs_ugene(self):
        if not UGENE.exists():
            print(f"SKIP: {self.id()} needs {UGENE}")
            self.skipTest("no UGENE samples")


class Samples(Case):
    def test_primer_sites(self):
        self.call("run", SAMPLES / "primer-sites.uwl")
        self.assertEqual(
            table("primer-sites.tsv", "pattern", "target", "strand", "score"),
            [
                "M13F pDemo1 + 90",
                "M13R pDemo1 - 90",
                "M13F pDemo2 + 81",
                "T7 pDemo2 + 100",
                "M13R pDemo3 + 90",
                "T7 pDemo3 - 90",
            ],
        )
        self.assertEqual([len(parts) for parts in sites("primer-sites.gb")], [1, 1, 1, 2, 1, 1])

    def test_protein_in_six_frames(self):
        self.call("run", SAMPLES / "protein-in-six-frames.uwl")
        self.assertEqual(
            [letters for _, letters in fasta("protein-hits.fa")], ["DYKDDDDK", "DYKDEDDK", "DYKDDDDK", "DYKDHDDK"]
        )
        self.assertEqual([len(stack) for stack in AlignIO.parse("protein-hits.aln", "clustal")], [2, 2, 3])

    def test_hits_kept_by_a_script(self):
        for flags, count in (([], 5), (["--bases=12"], 4)):
            self.call("run", SAMPLES / "hits-kept-by-script.uwl", "--out=kept.tsv", *flags)
            self.assertEqual(table("kept.tsv", "unaligned"), ["0"] * count)

    def test_script(self):
        output = self.call(
            "script", SAMPLES / "ungapped-sites.js", EXAMPLES / "lambda.fa.gz", EXAMPLES / "patterns.fa", "o.tsv"
        )
        self.assertIn("one_mismatch 1\none_base_missing 0\n", output)
        self.assertEqual(table("o.tsv", "gaps"), ["0"] * 4)


class FindSw(Case):
    def test_ugenes_own_workflow_gives_what_ours_does(self):
        self.needs_ugene()
        flags = [f"--ref={RING}", f"--ptrn={PRIMER}"]
        self.call(f"--task={UGENE}/data/cmdline/find-sw.uwl", *flags, "--out=theirs.gb", "--log-level-details")
        self.call("find-sw", *flags, "--out=ours.gb")
        self.assertEqual(sites("theirs.gb"), RING_SITES)
        self.assertEqual(Path("ours.gb").read_text(), Path("theirs.gb").read_text())

    def test_ugenes_tests(self):
        self.needs_ugene()
        for name in ("DNA.fa", "find-sw/patterns/acg.fa", "find-sw/patterns/aggct.fa"):
            write(f"cmdline/{name}", ">s\nAGGCTACG\n")
        write("cmdline/find-sw/patterns/qwwzxc.fa", ">p\nQWWZXC\n")
        output = self.call("test", UGENE / "tests/cmdline/common/find-sw/negative", COMMON_DATA_DIR=".")
        self.assertTrue(output.endswith("\n8 passed, 0 failed\n"))
        output = self.call(f"--test-suite={UGENE}/tests/smith_waterman2.xml", status=1, COMMON_DATA_DIR=".")
        self.assertEqual(output.count("search.txt"), 35)

    def test_flags(self):
        write("two.fa", ">a\nTTACGGTCATTT\n>b\nATGACCGT\n")
        self.call(
            "--task=find-sw",
            f"--ref=two.fa;;{RING}",
            f"--ptrn={PRIMER}",
            "--out=o.gb",
            "--accumulate=False",
            "--algo=SSE2",
            "--gap-open-penalty=-10.7",
            "--use-pattern-names=false",
            "--name=site",
            "--matrix=auto",
        )
        self.assertEqual([sites(f"o_{n}.gb") for n in (1, 2, 3)], [[[(2, 10, 1)]], [[(0, 8, -1)]], RING_SITES])
        qualifiers = SeqIO.read("o_1.gb", "genbank").features[0].qualifiers
        self.assertEqual(
            [qualifiers[key] for key in ("score", "pattern_name", "ugene_name")], [["40"], ["primer"], ["site"]]
        )

    def test_protein_takes_blosum100_with_u_as_c(self):
        write("t.fa", ">t\nEEWUFEE\n")
        write("dna.fa", ">d\nCTGGTGCTTTC\n")
        self.call("find-sw", "--ref=t.fa;dna.fa", "--ptrn=" + write("p.fa", ">p\nWCF\n"), "--out=o.gb", "--amino=true")
        self.call("search", "--pattern=WCF", "--matrix=blosum100", "--translate", "dna.fa", "-o", "o.tsv")
        scores = [record.features[0].qualifiers["score"] for record in SeqIO.parse("o.gb", "genbank")]
        self.assertEqual(scores, [table("o.tsv", "score")] * 2)

    def test_an_old_file_is_kept_and_a_failure_leaves_it_alone(self):
        write("o.gb", "old")
        write("bad.fa", ">a\n" + "ACGT" * 5000 + "\n>b\nAC!GT\n")
        self.call("find-sw", "--ref=bad.fa", f"--ptrn={PRIMER}", "--out=o.gb", status=1)
        self.assertEqual({p.name: p.read_text() for p in Path().glob("o*")}, {"o.gb": "old"})
        self.call("find-sw", f"--ref={RING}", f"--ptrn={PRIMER}", "--out=o.gb")
        self.assertEqual((Path("o_oldcopy1.gb").read_text(), sites("o.gb")), ("old", RING_SITES))


class Elements(Case):
    def test_command_line_workflow_and_script_give_the_same_bytes(self):
        generator = random.Random(1)
        records = ["".join(generator.choices("ACGT", k=generator.randrange(5, 900))) for _ in range(3000)]
        targets = write("t.fa", "".join(f">r{i}\n{letters}\n" for i, letters in enumerate(records)))
        patterns = write("p.fa", ">one\nACGGTCATCAGT\n>two\nTTGRCANGGTAC\n")
        for name in ("tsv", "bed", "gff3", "sam", "gb", "aln", "fa"):
            with self.subTest(name):
                self.call("search", "--patterns", patterns, "--min-percent=80", targets, "-o", f"search.{name}")
                self.assertGreater(len(Path(f"search.{name}").read_text().splitlines()), 50)
                for kind, attributes in (("ssearch", "min-score:80; match:5"), ("search", "min-percent:80")):
                    self.call(
                        "run",
                        chain(
                            targets,
                            (kind, attributes, "e0.sequence"),
                            ("write-hits", f"url-out:flow.{name}", "e1.annotations"),
                            patterns=patterns,
                        ),
                    )
                    # A limit makes the reader send a message for each record, where the search would read the file.
                    self.call("run", "w.uwl", "--set=e0.sequence-count-limit=9999", f"--set=e2.url-out=sent.{name}")
                    for stem in ("flow", "sent"):
                        self.assertEqual(Path(f"{stem}.{name}").read_text(), Path(f"search.{name}").read_text())
        self.call(
            "script",
            write("s.js", "seqtrawl.write('js.tsv', seqtrawl.search('t.fa', seqtrawl.read('p.fa'), {minPercent: 80}))"),
        )
        self.assertEqual(Path("js.tsv").read_text(), Path("search.tsv").read_text())

    def test_sequence_elements(self):
        write("t.fa", ">t\nATGAAATGAC\n")
        for kind, attributes, expected in (
            ("reverse-complement", "", ["GTCATTTCAT"]),
            ("reverse-complement", "op-type:nocompl", ["CAGTAAAGTA"]),
            ("reverse-complement", "op-type:norev", ["TACTTTACTG"]),
            ("sequence-translation", "", ["MK*", "*ND", "EM"]),
            ("sequence-translation", 'pos-2-translate:first; genetic-code:"NCBI-GenBank #2"', ["MKW"]),
        ):
            self.call(
                "run",
                chain("t.fa", (kind, attributes, "e0.sequence"), ("write-sequence", "url-out:o.fa", "e1.sequence")),
            )
            self.assertEqual([letters for _, letters in fasta("o.fa")], expected)

    def test_extraction(self):
        ring = write(
            "r.gb",
            RING.read_text().replace("5..30", "complement(join(2..4,11..13))\n     site            join(39..40,1..2)"),
        )
        for attributes, expected in (
            ("", ["CATACG", "GGTC"]),
            ("complement:true", ["CGTATG", "GGTC"]),
            ("complement:true; translate:true", ["RM", "G"]),
            ("split-joined-annotations:true", ["ACG", "CAT", "GG", "TC"]),
            ("extend-left:2; extend-right:1; merge-gap-length:2", ["GTCATNNACGG", "ACGGTCA"]),
        ):
            extract = ("extract-annotated-sequence", attributes, "e0.sequence", "e0.annotations")
            self.call("run", chain(ring, extract, ("write-sequence", "url-out:o.fa", "e1.sequence")))
            self.assertEqual([letters for _, letters in fasta("o.fa")], expected, attributes)

    def test_reader_settings(self):
        write("in/a.fa", ">a\nAC\n>b\nGT\n>c\nTT\n")
        write("in/deep/d.fa", ">d\nGG\n")
        write("in/notes.txt", "!!")
        flow = chain("in/a.fa", ("write-sequence", "url-out:o.fa", "e0.sequence"))
        for settings, expected in (
            (["mode=1", "merge-gap=2"], ["ACNNGTNNTT"]),
            (["sequence-count-limit=2"], ["AC", "GT"]),
            (["accept-accession=c"], ["TT"]),
        ):
            self.call("run", flow, *(f"--set=e0.{setting}" for setting in settings))
            self.assertEqual([letters for _, letters in fasta("o.fa")], expected)
        folder = (
            "url-in { dataset:D; dir { path:in; include-name-filter:*.fa; exclude-name-filter:a*; recursive:true; } }"
        )
        self.call("run", write(flow, Path(flow).read_text().replace('url-in:"in/a.fa"', folder)))
        self.assertEqual(fasta("o.fa"), [("d", "GG")])

    def test_writer_settings(self):
        write("a.fa", ">a\nACGT\n")
        write("b.fa", ">b\nGG\n")
        flow = chain("a.fa;b.fa", ("write-sequence", "url-suffix:_x; write-mode:2; split:2", "e0.sequence", "e0.url"))
        self.call("run", flow)
        self.call("run", flow)
        self.assertEqual([letters for _, letters in fasta("a_x.fa") + fasta("b_x.fa")], ["AC", "GT"] * 2 + ["G"] * 4)
        self.assertIn(
            "is also an input", self.call("run", flow, "--set=e1.url-out=a.fa", "--set=e1.write-mode=0", status=1)
        )

    def test_filters_and_annotation_formats(self):
        search = ("ssearch", "", "e0.sequence")
        for step, expected in (
            (("filter-annotations", "annotation-names:gene", "e0.annotations", "e1.annotations"), ["gene 5"]),
            (
                (
                    "filter-annotations",
                    "annotation-names:gene; accept-or-filter:false",
                    "e0.annotations",
                    "e1.annotations",
                ),
                ["primer 11", "primer 23", "primer 37", "primer 1"],
            ),
            (("filter-hits", "strand:minus", "e1.annotations"), ["primer 23"]),
            (("filter-hits", "best:1; min-identity:100", "e1.annotations"), ["primer 11"]),
            (("filter-hits", "min-raw-score:41", "e1.annotations"), []),
        ):
            writer = ("write-annotations", 'url-out:o.csv; document-format:csv; separator:";"', "e2.annotations")
            self.call("run", chain(RING, search, step, writer, patterns=PRIMER))
            rows = csv.DictReader(Path("o.csv").read_text().splitlines(), delimiter=";")
            self.assertEqual([f"{row['Name']} {row['Start']}" for row in rows], expected)
        flow = chain(RING, search, ("write-annotations", "url-out:o.gb", "e1.annotations"), patterns=PRIMER)
        for merge in ("true", "false"):
            self.call("run", flow, f"--set=e2.merge={merge}")
            self.assertEqual(sites("o.gb"), RING_SITES)
        self.call("run", flow, "--set=e2.document-format=gff")
        self.assertIn("ring\t.\tmisc_feature\t23\t30\t40\t-", Path("o.gb").read_text())
        self.call("run", flow, "--set=e2.document-format=gff", "--set=e0.accept-accession=ring", "--set=e2.url-out=m")
        self.assertEqual(Path("m").read_text(), Path("o.gb").read_text())

    def test_includes(self):
        write("b.uwl", '#@UGENE_WORKFLOW\ninclude "w.uwl" as "W"\nworkflow {}')
        self.assertIn("recursive", self.call("run", chain(RING, head='include "b.uwl" as "B"\n'), status=1))
        self.assertIn(
            "line 2: cannot read no.usa", self.call("run", chain(RING, head='include "no.usa" as "B"\n'), status=1)
        )


class Scripts(Case):
    def element(self, script, status=0):
        write("t.fa", ">a\nATGAAACCC\n>b\nGG\n")
        steps = ("Script-s", f"script {{{script}}}", "e0.sequence"), ("write-sequence", "url-out:o.fa", "e1.sequence")
        return self.call("run", chain("t.fa", *steps), status=status)

    def test_built_in_functions(self):
        for script, expected in (
            ("size(in_sequence) > 2 ? in_sequence : null", ["ATGAAACCC"]),
            ("subsequence(in_sequence, 0, 2)", ["AT", "GG"]),
            ("complement(in_sequence)", ["TACTTTGGG", "CC"]),
            ("getName(in_sequence) == 'a' ? translate(in_sequence, 1) : null", ["*N"]),
            ("[in_sequence, sequenceFromText(charAt(in_sequence, 1))]", ["ATGAAACCC", "T", "GG", "G"]),
        ):
            self.element(f"out_sequence = {script};")
            self.assertEqual([letters for _, letters in fasta("o.fa")], expected)

    def test_annotation_functions(self):
        script = """const marked = addQualifier(in_annotations, 'note', 'x', 'primer');
                    out_annotations = filterByQualifier(marked, 'note', 'x');
                    printToLog(annotatedRegions(in_sequence, marked, 'primer').join('\\t').toUpperCase());"""
        steps = [
            ("ssearch", "", "e0.sequence"),
            ("Script-s", f"script {{{script}}}", "e0.sequence", "e0.annotations", "e1.annotations"),
        ]
        output = self.call(
            "run", chain(RING, *steps, ("write-annotations", "url-out:o.gb", "e2.annotations"), patterns=PRIMER)
        )
        self.assertEqual(output, "ACGGTCAT\tACGGTCAT\tACGGTCAT\n")
        self.assertEqual([f.qualifiers["note"] for f in SeqIO.read("o.gb", "genbank").features], [["x"]] * 3)
        self.assertEqual(sites("o.gb"), RING_SITES)

    def test_declared_element(self):
        write(
            "cut.usa",
            """<!DOCTYPE GB2WORKFLOW><Actor><Input-port><In-Slots Slot="seq"/></Input-port>
            <Output-port><Out-Slots Slot="seq"/></Output-port>
            <Attributes><Attribute Name="cut at" Type="Number"/></Attributes>
            <Element-name Name="Cut"/><Element-description Description="Cuts."/></Actor>""",
        )
        cut = (
            "Script-Cut",
            "cut-at:3; script { var out_sequence = subsequence(in_seq, 0, cut_at + 1); };",
            "e0.sequence",
        )
        self.call(
            "run",
            chain(
                PRIMER,
                cut,
                ("write-sequence", "url-out:o.fa", "e1.sequence"),
                head='include "cut.usa" as "Script-Cut"\n',
            ),
        )
        self.assertEqual(fasta("o.fa"), [("primer_0_4", "ACGG")])

    def test_attributes_are_worked_out_for_each_message(self):
        write("t.fa", "".join(f">{name}\nTTACGGACATTT\n" for name in ("strict", "loose", "loose", "strict")))
        search = ("ssearch", "min-score { getName(sequence) == 'loose' ? 70 : 100 };", "e0.sequence")
        self.call(
            "run",
            chain(
                "t.fa",
                search,
                ("write-hits", "url-out { url + '.' + getName(sequence) + '.tsv' };", "e1.annotations"),
                patterns=PRIMER,
            ),
        )
        self.assertEqual((table("t.fa.loose.tsv", "score"), table("t.fa.strict.tsv", "score")), (["31", "31"], []))

    def test_errors_give_the_line(self):
        for script, expected in (
            ("missing()", "ReferenceError"),
            ("subsequence(in_sequence, 0, 99)", "RangeError"),
            ("throw 'mine'", "mine"),
            ("1 +* 2", "SyntaxError"),
        ):
            self.assertIn(
                f"w.uwl, line 6: script of E1: {expected}", self.element(f"\nout_sequence = in_sequence;\n{script}", 1)
            )
        self.assertIn(
            "s.js, line 2: cannot open no.fa", self.call("script", write("s.js", "\nseqtrawl.read('no.fa')"), status=1)
        )

    def test_a_workflows_script_has_no_way_out(self):
        names = "seqtrawl, Qt, XMLHttpRequest, require, process, readFile, writeFile, bridge, host".split(", ")
        output = self.element(f"out_sequence = in_sequence; print({', '.join('typeof ' + name for name in names)})")
        self.assertEqual(set(output.split()), {"undefined"})

    def test_ctrl_c_ends_an_endless_loop(self):
        with subprocess.Popen(
            [PROGRAM, "script", write("s.js", "print('go'); for (;;);")], stdout=subprocess.PIPE
        ) as process:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(60), 130)


class Runner(Case):
    def test_dna_agrees_with_biopython(self):
        generator = random.Random(2)
        for number in range(150):
            letters = "".join(generator.sample("ACGT", 4))
            scores = [generator.randint(1, 9) if a == b else generator.randint(-9, 1) for a in letters for b in letters]
            matrix = Align.substitution_matrices.Array(letters, 2)
            matrix.flat = scores
            pattern, whole = ("".join(generator.choices("ACGT", k=generator.randint(n, 8 * n))) for n in (4, 12))
            start, length = generator.randrange(6), generator.randint(1, len(whole) - 6)
            opening, extension, strand = (
                -generator.randint(0, 12),
                -generator.randint(1, 4),
                generator.choice(["direct", "complement"]),
            )
            target = Seq(whole[start : start + length])
            aligner = Align.PairwiseAligner(
                mode="local", substitution_matrix=matrix, open_gap_score=opening + extension, extend_gap_score=extension
            )
            score = int(aligner.score(pattern, str(target if strand == "direct" else target.reverse_complement())))
            write(
                f"t/{number}.xml",
                f"""<dna pattern="{pattern}" seq="{whole}" strand="{strand}" start_pos="{start}" seq_len="{length}"
                score="{score}" aphabet="{letters}" gap_open="{opening}" gap_extd="{extension}"
                subst_matrix="{" ".join(map(str, scores))}"/>""",
            )
        self.assertTrue(self.call("test", "t").endswith("\n150 passed, 0 failed\n"))

    def test_each_fault_fails_its_test_by_name(self):
        shutil.copytree(HERE / "xml/data", "t/data")
        faults = {
            "score": ("best_scores", 'score="41"', 'score="42"', "'one mismatch' is 41, not 42"),
            "hits": ("all_hits", "21,14..17", "21,14..18", "is 21,14..17, in place of 21,14..18"),
            "file": ("all_hits", "toy.mat", "gone.mat", "gone.mat"),
            "tag": ("all_hits", "<find-object-by-name", "<hmm-build", "<hmm-build> is an unknown tag"),
            "count": ("find_sw", "data/ring_sites.gb", "data/ring.gb", "has 4 annotations in 'got', but 1"),
            "place": ("find_sw", "data/ring_sites.gb", "moved.gb", "annotation at 11..18"),
            "status": ("find_sw", "data/primer.fa", "gone.fa", "gone.fa"),
            "message": ("find_sw_refusals", '"gonnet"/>', '"dayhoff"/>', "lacks 'dayhoff'"),
            "xml": ("find_sw", "</multi-test>", "", "line"),
        }
        write("t/moved.gb", (DATA / "ring_sites.gb").read_text().replace("11..18", "complement(11..18)"))
        for name, (source, old, new, _) in faults.items():
            write(f"t/{name}.xml", (HERE / f"xml/{source}.xml").read_text().replace(old, new))
        output = self.call("test", "t", "gone.xml", "--junit", "report.xml", status=1)
        self.assertTrue(output.endswith(f"\n0 passed, {len(faults) + 1} failed\n"), output)
        report = {
            case.get("name"): case.find("failure").get("message") for case in ET.parse("report.xml").iter("testcase")
        }
        for name, (*_, expected) in faults.items():
            self.assertIn(expected, report[f"t/{name}.xml"])

    def test_suites_exclude_and_time_out(self):
        for name in ("a", "b", "deep/c"):
            write(f"t/{name}.xml", (HERE / "xml/best_scores.xml").read_text())
        endless = chain(PRIMER, ("Script-s", "script { for (;;); }"))
        write("t/slow.xml", f'<run-cmdline task="{Path(endless).resolve()}"/>')
        write(
            "s.xml",
            """<suite name="s" test-timeout="3"><env-var name="IMPL" value="SSE2"/>
            <excluded test="t/b.xml" reason="why"/>
            <test-dir path="t" test-format="XML" test-ext="*.xml" exclude="x, deep/*"/></suite>""",
        )
        self.assertEqual(
            self.call("--test-suite=s.xml", status=1).splitlines(),
            [
                "PASS t/a.xml",
                "SKIP t/b.xml: why",
                "SKIP t/deep/c.xml: the suite excludes it",
                "FAIL t/slow.xml: timed out after 3 s",
                "1 passed, 1 failed, 2 skipped",
            ],
        )


unittest.main()
