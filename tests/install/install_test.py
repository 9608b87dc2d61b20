"""Installs the build folder given as the argument, moves the tree, and uses it away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD = Path(sys.argv.pop(1)).resolve()
SOURCE = Path(__file__).resolve().parents[2]
SCRATCH = Path(tempfile.mkdtemp())
TREE = SCRATCH / "moved tree"
EXAMPLES = TREE / "share/seqtrawl/examples"
PROGRAM = TREE / "bin/seqtrawl"
HAS_BROWSER = (BUILD / "bin/seqtrawl-gui").exists()
SEARCH = ("search", "--patterns", EXAMPLES / "patterns.fa", "--min-percent", "80", EXAMPLES / "lambda.fa.gz")


def attempt(*words, **variables):
    settings = {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}", "XDG_CONFIG_HOME": str(SCRATCH), **variables}
    return subprocess.run(words, capture_output=True, text=True, cwd=SCRATCH, env=os.environ | settings)


def run(*words, **variables):
    done = attempt(*words, **variables)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def setUpModule():
    unittest.addModuleCleanup(shutil.rmtree, SCRATCH)
    run("cmake", "--install", BUILD, "--prefix", SCRATCH / "first")
    (SCRATCH / "first").rename(TREE)


class MovedTree(unittest.TestCase):
    def test_searches_as_the_build_does(self):
        hits = run(PROGRAM, *SEARCH)
        self.assertIn("NC_001416", hits)
        self.assertEqual(hits, run(BUILD / "bin/seqtrawl", *SEARCH))

    def test_runs_through_a_link(self):
        (SCRATCH / "link").symlink_to(PROGRAM)
        self.assertIn("NC_001416", run(SCRATCH / "link", *SEARCH))

    def test_has_every_library_and_needs_none_from_outside(self):
        built = {path.relative_to(BUILD) for path in (BUILD / "lib/seqtrawl").rglob("*.so")}
        self.assertEqual({path.relative_to(TREE) for path in (TREE / "lib/seqtrawl").rglob("*.so")}, built)
        for path in [*TREE.rglob("*.so"), *TREE.glob("bin/*")]:
            self.assertNotRegex(run("ldd", path), rf"not found|{re.escape(str(BUILD))}|libcuda", path)

    def test_runs_scripts(self):
        script = EXAMPLES / "workflows/ungapped-sites.js"
        run(PROGRAM, "script", script, EXAMPLES / "lambda.fa.gz", EXAMPLES / "patterns.fa", "sites.bed")
        self.assertIn("NC_001416", (SCRATCH / "sites.bed").read_text())

    @unittest.skipUnless(HAS_BROWSER, "the browser is not built")
    def test_browser_draws_and_has_an_entry_with_its_icon(self):
        run(TREE / "bin/seqtrawl-gui", "--export-image", "view.svg", EXAMPLES / "leptospira.gb.gz")
        self.assertIn("<svg", (SCRATCH / "view.svg").read_text())
        entry = TREE / "share/applications/seqtrawl-gui.desktop"
        self.assertEqual(run("desktop-file-validate", entry), "")
        icon = re.search("Icon=(.*)", entry.read_text())[1]
        self.assertTrue((TREE / f"share/icons/hicolor/scalable/apps/{icon}.svg").exists())

    def test_manual_page_has_every_flag_of_every_command(self):
        done = attempt("man", "--warnings", "-l", TREE / "share/man/man1/seqtrawl.1.gz", MANWIDTH="100", LC_ALL="C")
        self.assertEqual(done.stderr, "")
        sections = dict(re.findall(r"^seqtrawl (\S+)\n((?:(?: .*)?\n)+)", done.stdout, re.MULTILINE))
        self.assertEqual(list(sections), re.findall(r"^  ([a-z-]+)   ", run(PROGRAM, "--help").split("Subc")[1], re.M))
        self.assertIn("--max-mismatches N", sections["search"])
        for command, section in sections.items():
            for flag in re.findall(r"^  (?:-\w,)?(--(?!help)[\w-]+)", run(PROGRAM, command, "--help"), re.MULTILINE):
                self.assertRegex(section, rf"(?m)^ {{7}}(-\w, )?{flag}\b", command)

    def test_bash_completes(self):
        script = (
            'source "$0"; COMP_WORDS=(seqtrawl "$@"); COMP_CWORD=$#; _seqtrawl seqtrawl "${!#}"; echo ${COMPREPLY[@]}'
        )
        completion = TREE / "share/bash-completion/completions/seqtrawl"
        for words, offers in [
            (["sea"], "search"),
            (["search", "--max-m"], "--max-mismatches"),
            (["search", "--strand", ""], "both plus minus"),
            (["search", "--format", "=", "be"], "bed"),
            (["search", "--patterns", ""], ""),
            (["run", EXAMPLES / "workflows/primer-sites.uwl", "--plas"], "--plasmids"),
            (["run", "missing.uwl", "--he"], "--help"),
        ]:
            with self.subTest(words):
                self.assertEqual(run("bash", "-c", script, completion, *words).strip(), offers)


class Plugins(unittest.TestCase):
    def test_example_builds_against_the_tree_and_runs(self):
        run("cmake", "-G", "Ninja", "-S", EXAMPLES / "plugin", "-B", "gc", f"-DCMAKE_PREFIX_PATH={TREE}")
        run("cmake", "--build", "gc")
        (SCRATCH / "two.fa").write_text(">a\nACGTgc\n>b\nAT\n")
        self.assertEqual(
            run(PROGRAM, "gc", "two.fa", SEQTRAWL_PLUGIN_PATH="gc"), "name\tlength\tgc\na\t6\t4\nb\t2\t0\n"
        )

    def with_plugin(self, content, fault, *words):
        (SCRATCH / "plugins").mkdir(exist_ok=True)
        (SCRATCH / "plugins/other.so").write_bytes(content)
        return attempt(PROGRAM, *words, SEQTRAWL_PLUGIN_PATH="plugins", FAULT=fault)

    def test_bad_plugin_is_reported_and_leaves_nothing_behind(self):
        good = (BUILD / "tests/install/libfaulty_plugin.so").read_bytes()
        hits = run(PROGRAM, *SEARCH)
        for name, content, fault, reason in [
            ("empty", b"", "", "is empty"),
            ("cut off", good[: len(good) // 2], "", "other.so"),
            ("a plain library", (TREE / "lib/libseqtrawl_core.so").read_bytes(), "", "not a Qt plugin"),
            ("other version", re.sub(rb"(?<=seqtrawl.Plugin/)\d", b"0", good), "", "built for org.seqtrawl.Plugin/0"),
            ("missing library", good.replace(b"libseqtrawl_host", b"libseqtrawl_lost"), "", "libseqtrawl_lost"),
            ("missing symbol", good.replace(b"8Registry3add", b"8Registry3odd"), "", "undefined symbol"),
            ("throws when made", good, "constructor", "no luck in the constructor"),
            ("throws at first", good, "initialize", "no luck at first"),
            ("throws at last", good, "extensions", "no luck at last"),
            ("throws a number", good, "number", "unknown type"),
            ("takes a name of ours", good, "name search", "already a task called 'search'"),
            ("impossible name", good, "name two words", "cannot be called 'two words'"),
        ]:
            with self.subTest(name):
                done = self.with_plugin(content, fault, *SEARCH)
                self.assertRegex(
                    done.stderr, rf"\Aseqtrawl: warning: the plugin \S+other.so is skipped: .*{reason}.*\n\Z"
                )
                self.assertEqual((done.returncode, done.stdout), (0, hits))
                self.assertIn("'faulty' is not a command", self.with_plugin(content, fault, "faulty").stderr)
        done = self.with_plugin(good, "", "faulty")
        self.assertEqual((done.returncode, done.stderr), (1, "seqtrawl: no luck with the task\n"))


class Builds(unittest.TestCase):
    def test_says_what_it_leaves_out(self):
        missing = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("OpenCL", "Qt6Widgets")]
        done = attempt("cmake", "-G", "Ninja", "-S", SOURCE, "-B", "bare", "-DCMAKE_CUDA_COMPILER=NOTFOUND", *missing)
        self.assertEqual(done.returncode, 0, done.stderr)
        for part in ("CUDA", "OpenCL", "the browser"):
            self.assertIn(f"Building without {part}", done.stderr)
        steps = run("ninja", "-C", "bare", "-t", "commands", "all")
        self.assertIn("libseqtrawl_plugin.so", steps)
        self.assertNotRegex(steps, "QtWidgets|libOpenCL|nvcc")

    def test_packages_have_the_right_dependencies(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "debs")
        (package,) = SCRATCH.glob("debs/seqtrawl_*.deb")
        depends = run("dpkg-deb", "--field", package, "Depends")
        self.assertRegex(depends, "libhts.*libqt6core")
        self.assertNotRegex(depends, "qt6(gui|widgets|qml|svg)|cuda|nvidia")
        self.assertIn("./usr/share/doc/seqtrawl/copyright", run("dpkg-deb", "--contents", package))
        if HAS_BROWSER:
            (package,) = SCRATCH.glob("debs/seqtrawl-gui_*.deb")
            self.assertRegex(run("dpkg-deb", "--field", package, "Depends"), r"seqtrawl \(= .*libqt6widgets")


if __name__ == "__main__":
    unittest.main()
