"""Runs the checkers on the given files, or on all. With --fix, formats the files first."""

import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import structure

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/release"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "tansaku-lint"


def run(*command: str | Path) -> bool:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, file=sys.stderr, flush=True)
    return result.returncode == 0


def project_files(paths: list[str]) -> list[str]:
    command = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "--", *paths]
    names = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    return [name for name in names if (ROOT / name).exists()]


def well_structured() -> bool:
    found = structure.faults(project_files([]))
    for fault in found:
        print(fault, file=sys.stderr)
    return not found


def fingerprint(name: str, command: str, version: str) -> str:
    """Covers all that clang-tidy's answer rests on, so that an unchanged file can be skipped."""
    inputs = [name]
    for source in inputs:
        inputs.extend(header for header in structure.includes(source) if header not in inputs)
    digest = hashlib.sha256((version + command.replace(str(ROOT), "")).encode())
    for source in [".clang-tidy", *inputs]:
        digest.update((ROOT / source).read_bytes())
    return digest.hexdigest()


def tidy(sources: list[str]) -> bool:
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    for entry in entries:
        # Clang cannot read GCC's precompiled header, and without it a missing include shows.
        entry["command"] = re.sub(r"-Winvalid-pch -include \S+ ", "", entry["command"])
    # The files that are compiled as one unit are checked one by one.
    for unit in [entry for entry in entries if "/Unity/" in entry["file"]]:
        for file in structure.INCLUDE.findall(Path(unit["file"]).read_text()):
            entries.append({**unit, "file": file, "command": unit["command"].replace(unit["file"], file)})
    database = BUILD / "tidy"
    database.mkdir(exist_ok=True)
    (database / "compile_commands.json").write_text(json.dumps(entries))
    commands = {entry["file"]: entry["command"] for entry in entries}
    version = subprocess.check_output(["clang-tidy-22", "--version"], text=True)
    PASSED.mkdir(parents=True, exist_ok=True)

    def check(name: str) -> bool:
        stamp = PASSED / fingerprint(name, commands.get(str(ROOT / name), ""), version)
        if not stamp.exists() and run("clang-tidy-22", "--quiet", "-p", database, name):
            stamp.touch()
        return stamp.exists()

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(check, sources)))


def main(arguments: list[str]) -> int:
    paths = [argument for argument in arguments if argument != "--fix"]
    files = project_files(paths)
    code = [name for name in files if name.endswith((".cpp", ".h"))]
    qml = [name for name in files if name.startswith("qml/") and name.endswith(".qml")]
    mode = ["-i"] if "--fix" in arguments else ["--dry-run", "--Werror"]
    results = {
        "clang-format": not code or run("clang-format-22", *mode, *code),
        "structure": well_structured(),
        "qmllint": not qml or run("cmake", "--build", BUILD, "--target", "all_qmllint"),
        "translations": bool(paths) or run(sys.executable, "tools/translations.py"),
        "clang-tidy": tidy([name for name in code if name.endswith(".cpp")]),
    }
    for checker, passed in results.items():
        print(f"{checker}: {'clean' if passed else 'FAILED'}", file=sys.stderr)
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
