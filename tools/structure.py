"""Checks the shape of the source: which way dependencies point, and that puzzles stay in their rooms."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
PUZZLES = re.findall(r"\bROOM\(([a-z]+)\)", (ROOT / "app/rooms.h").read_text())
ROOMS = tuple(f"{top}/{puzzle}/" for top in ("engine", "app", "qml") for puzzle in PUZZLES)
# In the singular too, and in any case.
KIND = re.compile("|".join(puzzle.removesuffix("s") for puzzle in PUZZLES), re.IGNORECASE)
MOST_NAMING_A_KIND = 3

CORE = ("engine/", "app/rooms.h", "app/files/")
PROGRAMS = (*CORE, "app/keeper/bulletin.h", "app/programs/")
COMMANDS = (*PROGRAMS, "app/jobs/", "app/reports/", "app/marking/", "app/cli/")
STUDIO = (*PROGRAMS, "app/reports/", "app/controls/", "app/studio/", "app/views/")
# What each folder may include besides itself.
LAYERS = {
    "engine/search/": (),
    "engine/trace/": ("engine/search/",),
    "engine/algorithms/": ("engine/search/",),
    "engine/catalogue/": ("engine/",),
    **{f"engine/{puzzle}/": ("engine/search/", "engine/algorithms/") for puzzle in PUZZLES},
    **{f"app/{folder}/": CORE for folder in ("files", "jobs", "reports")},
    "app/keeper/": (),
    "app/programs/": PROGRAMS,
    "app/marking/": (*PROGRAMS, "app/reports/"),
    "app/cli/": COMMANDS,
    "app/controls/": ("engine/search/",),
    **{f"app/{puzzle}/files/": CORE for puzzle in PUZZLES},
    **{f"app/{puzzle}/programs/": PROGRAMS for puzzle in PUZZLES},
    **{f"app/{puzzle}/cli/": (*COMMANDS, f"app/{puzzle}/files/") for puzzle in PUZZLES},
    **{f"app/{puzzle}/studio/": (*STUDIO, f"app/{puzzle}/files/") for puzzle in PUZZLES},
    "app/studio/": STUDIO,
    "app/views/": STUDIO,
    "app/window/": STUDIO,
    "app/main.cpp": (*STUDIO, "app/window/"),
}


@cache
def includes(name: str) -> list[str]:
    return [found for found in INCLUDE.findall((ROOT / name).read_text()) if (ROOT / found).exists()]


def room_of(name: str) -> str | None:
    return name.split("/")[1] if name.startswith(ROOMS) else None


def stray_includes(name: str) -> list[str]:
    allowed = next(((folder, *LAYERS[folder]) for folder in LAYERS if name.startswith(folder)), ())

    def is_stray(header: str) -> bool:
        neighbour = room_of(name) and room_of(header) not in (None, room_of(name))
        private = "/methods/" in header and name.startswith("app/")
        return bool(neighbour) or private or not header.startswith(allowed)

    return [f"{name}: must not include {header}" for header in includes(name) if is_stray(header)]


def faults(files: list[str]) -> list[str]:
    product = [name for name in files if name.startswith(("engine/", "app/", "qml/"))]
    found = [fault for name in product if name.endswith((".cpp", ".h")) for fault in stray_includes(name)]
    found += [f"{room} is missing" for room in ROOMS if not (ROOT / room).is_dir()]
    for name in product:
        if name.startswith("qml/controls/") and "import Tansaku\n" in (ROOT / name).read_text():
            found.append(f"{name}: a control must not import the studio")
    naming = [name for name in product if not room_of(name) and KIND.search(name + (ROOT / name).read_text())]
    if len(naming) > MOST_NAMING_A_KIND:
        found.append(
            f"At most {MOST_NAMING_A_KIND} files outside the rooms may name a kind of puzzle: "
            + ", ".join(naming)
        )
    return found
