"""Runs the sh blocks of docs/recipes.md, and holds each to the text block after it. usage: recipes_test.py SEQTRAWL"""

import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]


def words(text):
    return [line.split() for line in text.strip().splitlines()]


class Recipes(unittest.TestCase):
    def test_each_prints_what_the_page_shows(self):
        page = (ROOT / "docs/recipes.md").read_text()
        blocks = re.findall(r"^```sh\n(.*?)^```\n\n```text\n(.*?)^```$", page, re.M | re.S)
        self.assertEqual(len(blocks), page.count("```sh"))
        self.assertGreaterEqual(len(blocks), 5)
        folder = self.enterContext(tempfile.TemporaryDirectory())
        Path(folder, "examples").symlink_to(ROOT / "examples")
        variables = os.environ | {"PATH": f"{PROGRAM.parent}:{os.environ['PATH']}", "LC_ALL": "C"}
        for commands, shown in blocks:
            with self.subTest(commands):
                done = subprocess.run(
                    ["bash", "-ec", commands], cwd=folder, env=variables, capture_output=True, text=True
                )
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                self.assertEqual(words(done.stdout), words(shown))


if __name__ == "__main__":
    unittest.main()
