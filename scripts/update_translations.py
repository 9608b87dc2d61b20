#!/usr/bin/python3
"""Brings translations/*.ts up to date with the sources, and lists what is not translated yet.

With --check it changes nothing, and fails if a text of the browser is untranslated or a translation has other
places (%1) than its source. The libraries' messages may be untranslated: they then show in English.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
LIBRARY_CONTEXT = "Message"
LIBRARY_FOLDERS = ("core", "io", "host", "plugin", "sw_cpu", "sw_gpu", "sw_cuda", "sw_opencl", "chain", "poa")
WORDING = re.compile(r'\b(?:Error|Message)(?: \w+)?\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+)')
PLACE = re.compile(r"%L?[1-9n]")


def library_messages() -> str:
    """The wordings of Error and Message, as a source that lupdate understands."""
    paths = sorted(path for folder in LIBRARY_FOLDERS for path in (ROOT / folder).rglob("*.*"))
    sources = [path.read_text() for path in paths if path.suffix in (".h", ".cpp", ".cu")]
    wordings = [wording for source in sources for wording in WORDING.findall(source)]
    worded = [wording for wording in wordings if re.search("[a-z]{2}", wording)]
    return "".join(f'QT_TRANSLATE_NOOP("{LIBRARY_CONTEXT}", {wording});\n' for wording in worded)


def update(catalogues: list[Path], scratch: Path) -> None:
    messages = scratch / "messages.cpp"
    messages.write_text(library_messages())
    browser = sorted(path for path in (ROOT / "ui").rglob("*.[ch]*") if "designer" not in path.relative_to(ROOT).parts)
    command = [LUPDATE, "-silent", "-no-obsolete", "-locations", "none", "-I", str(ROOT)]
    designer = [path for path in catalogues if path.stem.startswith("designer")]
    # English needs only the plural forms of the browser's texts.
    english = [path for path in catalogues if path.stem.endswith("_en")]
    others = [path for path in catalogues if path not in english and path not in designer]
    subprocess.run([*command, "-pluralonly", *browser, "-ts", *english], check=True)
    subprocess.run([*command, *browser, messages, "-ts", *others], check=True)
    subprocess.run([*command, *sorted((ROOT / "ui" / "designer").glob("*.cpp")), "-ts", *designer], check=True)


def review(catalogue: Path) -> bool:
    """Prints what is amiss, and returns whether the catalogue is good enough."""
    good = True
    for context in ElementTree.parse(catalogue).iter("context"):
        name = context.findtext("name")
        for message in context.iter("message"):
            source = message.findtext("source", "")
            forms = [form.text or "" for form in message.iter("numerusform")] or [message.findtext("translation", "")]
            if message.find("translation[@type]") is not None or not all(forms):
                print(f"{catalogue.name}: untranslated in {name}: {source!r}")
                good = good and name == LIBRARY_CONTEXT
            elif any(set(PLACE.findall(form)) != set(PLACE.findall(source)) for form in forms):
                print(f"{catalogue.name}: other places than in the source: {source!r}")
                good = False
    return good


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    check = parser.parse_args().check
    catalogues = sorted((ROOT / "translations").glob("*_??.ts"))
    with tempfile.TemporaryDirectory() as scratch:
        if check:
            catalogues = [Path(shutil.copy(path, scratch)) for path in catalogues]
        update(catalogues, Path(scratch))
        verdicts = [review(path) for path in catalogues]
    return int(check and not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
