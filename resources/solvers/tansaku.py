"""Shows your solver's search in Tansaku. Keep this file beside the solver.

Begin with one of sudoku(), queens(), maze(), subset() and tiles(), which gives you the puzzle.
Then say what your search does:

    with choose(...):   tries a choice, and takes it back at the end of the block
    prune()             says that this choice is a dead end
    generate(...)       adds a node to a frontier, and `with expand(node):` takes it up
    move(state, cost)   is one move of a local search
    solution(...)       hands in a solution
    done()              says that the search is over

Alone in a terminal, `python3 solver.py` solves a small example, and `python3 solver.py FILE` solves
a saved .tansaku file. Only Tansaku checks the answers. This needs Python 3.9 and nothing else.
"""

from __future__ import annotations

import atexit
import io
import json
import math
import os
import random
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from operator import length_hint
from types import FrameType, TracebackType
from typing import Any, cast

Point = tuple[int, ...]
Board = tuple[int, ...]

ROOT = 0
"""The node at which a best-first search begins."""


class Sudoku:
    """Cells count from 0, row by row. `grid` has 0 for a blank, and is yours to fill in."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.box_rows: int = fields["boxRows"]
        self.box_columns: int = fields["boxColumns"]
        self.size: int = self.box_rows * self.box_columns
        self.grid: list[int] = [int(symbol.replace(".", "0"), 36) for symbol in fields["givens"]]
        self._candidates: list[str] = fields.get("candidates", [])

    def digits(self, cell: int) -> Sequence[int]:
        """What the puzzle allows in a blank: every digit, unless it lists candidates."""
        if self._candidates:
            return [int(symbol, 36) for symbol in self._candidates[cell]]
        return range(1, self.size + 1)

    def row(self, cell: int) -> list[int]:
        first = cell - cell % self.size
        return list(range(first, first + self.size))

    def column(self, cell: int) -> list[int]:
        return list(range(cell % self.size, len(self.grid), self.size))

    def box(self, cell: int) -> list[int]:
        top = cell // self.size // self.box_rows * self.box_rows
        left = cell % self.size // self.box_columns * self.box_columns
        rows, columns = range(top, top + self.box_rows), range(left, left + self.box_columns)
        return [row * self.size + column for row in rows for column in columns]


class Queens:
    """A cell is (x, y) on a board, and (x, y, z) in a cube. A solution is all the queens' cells."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.size: int = fields["size"]
        self.dimensions: int = fields["dimensions"]
        self.fixed: list[Point] = [tuple(cell) for cell in fields.get("fixed", [])]
        forbidden = {tuple(cell) for cell in fields.get("forbidden", [])}
        sides = range(self.size)
        lines: list[Point] = [(y, z)[: self.dimensions - 1] for z in sides for y in sides]
        rows: dict[Point, list[Point]] = {line: [(x, *line) for x in sides if (x, *line) not in forbidden] for line in lines}
        taken = {queen[1:] for queen in self.fixed}
        self.cells: list[Point] = [cell for row in rows.values() for cell in row]
        """Those that are not forbidden."""
        self.open_rows: list[list[Point]] = [row for line, row in rows.items() if line not in taken]
        """Those cells again, for each row that has no fixed queen."""

    @staticmethod
    def attacks(one: Point, other: Point) -> bool:
        """No queen attacks her own cell."""
        return len({abs(a - b) for a, b in zip(one, other) if a != b}) == 1

    def free_of(self, cells: Iterable[Point], queens: Sequence[Point]) -> list[Point]:
        """The cells that those queens neither stand on nor attack."""
        return [cell for cell in cells if not any(cell == q or self.attacks(cell, q) for q in queens)]

    def value(self, queens: Sequence[Point]) -> int:
        return len(queens)


class Maze:
    """Junctions count from 0, row by row. A route is a list of them, and starts as `begun`."""

    def __init__(self, fields: dict[str, Any]) -> None:
        width: int = fields["width"]
        self.starts: list[int] = fields["starts"]
        self.ends: list[int] = fields["ends"]
        self.begun: list[int] = fields.get("walked") or (self.starts[:] if len(self.starts) == 1 else [])
        self.roads: list[dict[int, str]] = [{} for _ in range(width * fields["height"])]
        """For each junction, the operation on the road to each neighbour, such as "+3" or "*2"."""
        for index, operation in enumerate(fields["roads"]):
            row, place = divmod(index, 2 * width - 1)
            across = place < width - 1
            low = row * width + (place if across else place - width + 1)
            high = low + (1 if across else width)
            if operation != ".":
                self.roads[low][high] = self.roads[high][low] = operation

    def onwards(self, route: Sequence[int]) -> list[int]:
        """The neighbours of the route's last junction, or the starts for an empty route."""
        return list(self.roads[route[-1]]) if route else self.starts

    def is_finished(self, route: Sequence[int]) -> bool:
        """Whether the route may stop here. It may also go on, and come back."""
        must_differ = len(self.starts) > 1 or len(self.ends) > 1
        return bool(route) and route[-1] in self.ends and not (must_differ and route[0] == route[-1])

    def value(self, route: Sequence[int]) -> int:
        """The route's score."""
        score = 1
        for here, there in zip(route, route[1:]):
            operation = self.roads[here][there]
            score = score * int(operation[1:]) if operation[0] == "*" else score + int(operation)
        return score


class Subset:
    """A solution is the indices of the items taken. In a knapsack, `items` are the weights."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.items: list[int] = fields["items"]
        self.target: int = fields["target"]
        self.values: list[int] = fields.get("values") or self.items[:]

    def value(self, taken: Sequence[int]) -> int:
        return sum(self.values[item] for item in taken)


class Tiles:
    """A board is its tiles row by row, with 0 for the blank. A solution is the tiles slid."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self.width: int = fields["width"]
        self.height: int = fields["height"]
        self.start: Board = tuple(fields["start"])
        self.target: Board = tuple(fields["target"])

    def distance(self, one: int, other: int) -> int:
        """Between two cells, along rows and columns."""
        return abs(one // self.width - other // self.width) + abs(one % self.width - other % self.width)

    def slides(self, board: Board) -> list[tuple[int, Board]]:
        """Each tile beside the blank, with the board after it slides."""
        blank = board.index(0)
        found = []
        for cell in (blank - self.width, blank - 1, blank + 1, blank + self.width):
            if 0 <= cell < len(board) and self.distance(cell, blank) == 1:
                after = list(board)
                after[blank], after[cell] = board[cell], 0
                found.append((board[cell], tuple(after)))
        return found

    def value(self, slid: Sequence[int]) -> int:
        return len(slid)


def sudoku(*goals: str) -> Sudoku:
    """Name the goals that your solver is written for, and any other is refused. So for all five."""
    global _own_grid
    example = {"boxRows": 2, "boxColumns": 2, "givens": ".1....2..3....3."}
    puzzle = Sudoku(_begin("sudoku", goals, "first", example))
    _own_grid = puzzle.grid
    _shown_grid[:] = puzzle.grid
    return puzzle


def queens(*goals: str) -> Queens:
    puzzle = Queens(_begin("queens", goals, "fewest", {"dimensions": 2, "size": 6}))
    _alone.value = puzzle.value
    return puzzle


def maze(*goals: str) -> Maze:
    roads = "+1 +4 +2 *2 -1 -3 +5 +3 +1 *3 +2 -2".split()
    example = {"width": 3, "height": 3, "roads": roads, "starts": [0], "ends": [8]}
    puzzle = Maze(_begin("maze", goals, "best", example))
    _alone.value = puzzle.value
    return puzzle


def subset(*goals: str) -> Subset:
    puzzle = Subset(_begin("subset", goals, "first", {"items": [5, 9, 11, 20], "target": 25}))
    _alone.value = puzzle.value
    return puzzle


def tiles(*goals: str) -> Tiles:
    example = {"width": 3, "height": 3, "start": [4, 1, 3, 7, 2, 6, 0, 5, 8], "target": [*range(1, 9), 0]}
    puzzle = Tiles(_begin("tiles", goals, "shortest", example))
    _alone.value = puzzle.value
    return puzzle


def goal() -> str:
    """What is asked: first, unique, count, fewest, most, classic, cover, best, routes or shortest."""
    return str(_request["goal"])


def choose(what: int | Point, value: int = 1, bound: float | None = None) -> AbstractContextManager[Any]:
    """Tries a choice for the length of a `with` block.

    Sudoku: choose(cell, digit). Queens: choose(cell). Maze: choose(next_junction). Subset:
    choose(item), or choose(item, 0) to leave it. Tiles: choose(tile). `bound` is your estimate of
    the best value that a solution can have from here.
    """
    if _watching:
        return _Block(_next_node(), {"event": "open", "parent": _path[-1], **_choice(what, value, bound)})
    return _ONLY_COUNTS


def prune(bound: float | None = None) -> None:
    """The current choice is a dead end: it breaks a rule, or its bound is too poor."""
    if _watching:
        _send({"event": "prune", "node": _path[-1], "bound": _finite(bound)})


def generate(what: int | Point, value: int = 1, bound: float | None = None) -> int:
    """Adds a child of the current node to the frontier, named as in choose(). Returns its number."""
    node = _next_node()
    if _watching:
        choice = _choice(what, value, bound)
        _send({"event": "open", "node": node, "parent": _path[-1], "waits": True, **choice})
    return node


def expand(node: int) -> AbstractContextManager[Any]:
    """Takes up ROOT or a node from generate(), for the length of a `with` block. Each goes once."""
    if _watching:
        return _Block(node, {"event": "visit"})
    return nullcontext()


def move(state: Sequence[Any], cost: float | None = None) -> None:
    """One move of a local search. `state` has the form of a solution, and may break rules."""
    _next_node()
    if _watching:
        _send({"event": "move", **_answer(state), "cost": _finite(cost)})


def say(text: str) -> None:
    """A step with a sentence of your own."""
    if _watching:
        _send({"event": "say", "text": str(text)})


def measure(name: str, value: float) -> None:
    """A point on a plot. There is room for four names."""
    if _watching:
        _send({"event": "measure", "name": name, "value": _finite(value)})


def candidates(cell: int, digits: Iterable[int]) -> None:
    """Shows the digits that a sudoku's cell can still take."""
    if _watching:
        _send({"event": "candidates", "variable": cell, "values": list(digits)})


def solution(found: Sequence[Any]) -> None:
    """Hands in a solution. Once the goal has all that it asks for, this ends your program."""
    global _solutions
    _solutions += 1
    if _connected:
        _send({"event": "solution", "node": _path[-1], "nodes": _nodes(), **_answer(found)})
    else:
        _alone.keep(found)
    if _solutions == _request.get("enough"):
        done(exhausted=False)
        sys.exit()


def done(exhausted: bool = True) -> None:
    """The search is over. `exhausted` claims that it covered every possibility."""
    global _finished
    _finished = True
    if _connected:
        _send({"event": "done", "exhausted": bool(exhausted), "nodes": _nodes()})
    else:
        _alone.report()


# The rest is how this file talks to Tansaku.

_connected = "TANSAKU_PROTOCOL" in os.environ
_request: dict[str, Any] = {}
_watching = False
_finished = False
_batch = iter(range(0))
_batch_end = 0
_solutions = 0
_path = [ROOT]
_own_grid: list[int] = []
_shown_grid: list[int] = []
_encode = json.JSONEncoder(separators=(",", ":"), default=int).encode


def _nodes() -> int:
    return _batch_end - length_hint(_batch)


def _batches() -> Iterator[Iterator[int]]:
    """The nodes' numbers. The count is sent between batches, for a run that is cut short."""
    global _batch, _batch_end
    while True:
        first = _batch_end + 1
        _batch_end = first + min(_batch_end // 8, 4096)
        _batch = iter(range(first, _batch_end + 1))
        yield _batch
        if not _watching:
            _send_count()


_next_node = chain.from_iterable(_batches()).__next__


class _OnlyCounts:
    # Both are written in C, since methods in Python would cost more than the rest of a small node.
    # The second takes anything, and returns something false.
    __enter__ = _next_node
    __exit__ = "".format


_ONLY_COUNTS = cast("AbstractContextManager[Any]", _OnlyCounts())


class _Block:
    def __init__(self, node: int, event: dict[str, Any]) -> None:
        self._event = {**event, "node": node}

    def __enter__(self) -> None:
        _send(self._event)
        _path.append(self._event["node"])

    def __exit__(self, raised: type[BaseException] | None, *details: object) -> None:
        node = _path.pop()
        # After an exception, the board stays as it was when things went wrong.
        if raised is None:
            _send({"event": "close", "node": node, "line": self._event["line"]})


class _Prints(io.RawIOBase):
    """Sends each printed line as an event, so that it keeps its place among the steps."""

    def __init__(self, errors: bool) -> None:
        self._errors = errors
        self._unfinished = bytearray()
        atexit.register(lambda: self._unfinished and self.write(b"\n"))

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._unfinished += data
        if b"\n" in data:
            *lines, self._unfinished = self._unfinished.split(b"\n")
            for line in lines:
                _send({"event": "print", "text": line.decode(errors="replace"), "errors": self._errors})
        return len(data)


class _Alone:
    """Stands in for Tansaku in a terminal."""

    def __init__(self) -> None:
        self.value: Any = None
        self._kept: list[Any] | None = None

    def keep(self, found: Sequence[Any]) -> None:
        sign = {"fewest": -1, "cover": -1, "shortest": -1, "most": 1, "best": 1}.get(goal())
        if self._kept is None or (sign and sign * self.value(found) > sign * self.value(self._kept)):
            self._kept = list(found)

    def report(self) -> None:
        print("No solution." if self._kept is None else f"Solution: {self._kept}")
        if self._kept is not None and goal() in ("fewest", "cover", "shortest", "most", "best"):
            print(f"Value: {self.value(self._kept)}")
        print(f"Goal {goal()}, solutions handed in {_solutions}, nodes {_nodes()}. Not checked.")


_alone = _Alone()


def _begin(kind: str, goals: Sequence[str], usual_goal: str, example: dict[str, Any]) -> dict[str, Any]:
    global _watching
    if _request:
        sys.exit("Ask for the puzzle only once.")
    if _connected:
        _request.update(json.loads(sys.stdin.readline()))
        sys.stdout.flush()
        sys.excepthook = _show_exception
        streams: list[Any] = [_Prints(errors=False), _Prints(errors=True)]
        sys.stdout, sys.stderr = (io.TextIOWrapper(s, "utf-8", "replace", write_through=True) for s in streams)
    else:
        _request.update(_own_request({"kind": kind, **example}, goals, usual_goal))
    if _request["puzzle"]["kind"] != kind:
        sys.exit(f"This solver is written for {kind}, but the puzzle is {_request['puzzle']['kind']}.")
    if goals and goal() not in goals:
        sys.exit(f"This solver is written for the goal {' or '.join(goals)}, but the goal is {goal()}.")
    _watching = _request["watching"]
    atexit.register(_send_count)
    random.seed(int(_request["seed"]))
    fields: dict[str, Any] = _request["puzzle"]
    return fields


def _send_count() -> None:
    if not _finished:
        _send({"event": "progress", "nodes": _nodes()})


def _show_exception(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    """Cuts the traceback where it enters this file, which is not where the solver went wrong."""
    entry = trace
    while entry and entry.tb_next and entry.tb_next.tb_frame.f_globals is not globals():
        entry = entry.tb_next
    if entry:
        entry.tb_next = None
    if isinstance(error, RecursionError):
        error.args = ("the search calls itself without end, or too deeply",)
    sys.__excepthook__(kind, error, trace)


def _own_request(example: dict[str, Any], goals: Sequence[str], usual_goal: str) -> dict[str, Any]:
    puzzle, asked = example, goals[0] if goals else usual_goal
    if len(sys.argv) > 1:
        try:
            with open(sys.argv[1], encoding="utf-8-sig") as file:
                saved = json.load(file)
            puzzle = saved["puzzle"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            sys.exit(f"{sys.argv[1]} could not be read as a .tansaku file: {error}")
        asked = saved.get("view", {}).get("goal", asked)
    enough = {"first": 1, "classic": 1, "unique": 2}.get(asked)
    return {"puzzle": puzzle, "goal": asked, "seed": 1, "watching": False, "enough": enough}


def _finite(number: float | None) -> float | None:
    return float(number) if number is not None and math.isfinite(number) else None


def _choice(what: int | Point, value: int, bound: float | None) -> dict[str, Any]:
    if _request["puzzle"]["kind"] in ("maze", "tiles"):
        return {"value": what, "bound": _finite(bound)}
    return {"variable": what, "value": int(value), "bound": _finite(bound)}


def _answer(state: Sequence[Any]) -> dict[str, Any]:
    return {"indices" if _request["puzzle"]["kind"] == "subset" else "solution": list(state)}


def _send(event: dict[str, Any]) -> None:
    """Unbuffered, so that the steps before a hang are not lost with the program."""
    if not _connected:
        return
    text = ""
    if _watching:
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_globals.get("__name__") != "__main__":
            frame = frame.f_back
        event.setdefault("line", frame and frame.f_lineno)
        if _own_grid != _shown_grid and event["event"] not in ("print", "done"):
            text = _grid_changes()
    data = f"{text}{_encode(event)}\n".encode()
    while data:
        data = data[os.write(1, data) :]


def _grid_changes() -> str:
    """The board follows a sudoku's own grid, so a digit that was never taken back shows."""
    size = math.isqrt(len(_shown_grid))
    changes = [
        _encode({"event": "set", "variable": cell, "value": digit}) + "\n"
        for cell, (digit, shown) in enumerate(zip(_own_grid, _shown_grid))
        if digit != shown and digit in range(size + 1)
    ]
    _shown_grid[: len(_own_grid)] = _own_grid[: len(_shown_grid)]
    return "".join(changes)
