"""Checks that every string of the window is translated. With --update, lists new strings first."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
# The command line speaks English only, since scripts read what it prints.
UNTRANSLATED = {"cli", "jobs", "marking"}
SOURCES = ["qml"] + [
    str(path.relative_to(ROOT))
    for path in sorted((ROOT / "app").rglob("*"))
    if path.suffix in (".cpp", ".h") and not UNTRANSLATED & set(path.relative_to(ROOT).parts)
]
PROSE = re.compile(r"^(?:lesson|about|slide|text|ask|answer): (.*)", re.MULTILINE)
ENGINE_TEXT = re.compile(r'TANSAKU_TR\(((?:\s*"(?:[^"\\]|\\.)*")+)')
GAP = re.compile(r"%\d|\{[a-z ]+\}")
# These Korean particles change with the sound before them, which a gap leaves unknown.
PARTICLE = re.compile(r"(%\d|\{[a-z ]+\})[”’)]?(은|는|이|가|을|를|과|와|으로|로|라|나|며|야|예요)")


def lesson_strings() -> str:
    """The words of the built-in lessons, as C++ that lupdate can read."""
    lines = []
    for lesson in sorted((ROOT / "resources/lessons").glob("*.lesson")):
        for words in PROSE.findall(re.sub(r"\n +", " ", lesson.read_text())):
            lines.append(f'QT_TRANSLATE_NOOP("lessons", {json.dumps(words, ensure_ascii=False)});')
    return "\n".join(lines)


def manual_strings() -> str:
    """The same for the titles of the manual's pages."""
    titles = (page.read_text().splitlines()[0][2:] for page in sorted((ROOT / "docs").glob("*.md")))
    return "\n".join(f'QT_TRANSLATE_NOOP("manual", {json.dumps(title)});' for title in titles)


def engine_strings() -> str:
    """The same for `TANSAKU_TR`, to which lupdate would give its namespace as a context."""
    files = sorted([*(ROOT / "engine").rglob("*.[hc]*"), *(ROOT / "app").rglob("*.[hc]*")])
    literals = (found for file in files for found in ENGINE_TEXT.findall(file.read_text()))
    return "\n".join(f'QT_TRANSLATE_NOOP("engine", {literal});' for literal in literals)


def extract(catalogues: list[Path], listed: Path) -> None:
    listed.write_text("\n".join([lesson_strings(), manual_strings(), engine_strings()]))
    command = ["/usr/lib/qt6/bin/lupdate", "-silent", "-no-obsolete", "-locations", "none"]
    command += ["-disable-heuristic", "number", "-disable-heuristic", "similartext"]
    subprocess.run([*command, "-I", ".", *SOURCES, listed, "-ts", *catalogues], cwd=ROOT, check=True)


def faults(catalogue: Path) -> list[str]:
    found = []
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        text = message.findtext("translation", "")
        if not text or message.find("translation[@type]") is not None:
            found.append(f"{catalogue.name}: untranslated: {source}")
        elif set(GAP.findall(source)) != set(GAP.findall(text)):
            found.append(f"{catalogue.name}: the arguments differ: {source}")
        elif PARTICLE.search(text):
            found.append(f"{catalogue.name}: a particle depends on an argument: {text}")
    return found


def main(arguments: list[str]) -> int:
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    with tempfile.TemporaryDirectory() as folder:
        if "--update" not in arguments:
            catalogues = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        extract(catalogues, Path(folder) / "listed.cpp")
        found = [fault for catalogue in catalogues for fault in faults(catalogue)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
