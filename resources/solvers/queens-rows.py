import tansaku
from tansaku import Point

puzzle = tansaku.queens("classic")


def search(queens: list[Point], row: int) -> None:
    if row == len(puzzle.open_rows):
        tansaku.solution(queens)
        return
    for cell in puzzle.open_rows[row]:
        with tansaku.choose(cell):
            if any(puzzle.attacks(cell, q) for q in queens):
                tansaku.prune()
            else:
                search(queens + [cell], row + 1)


search(puzzle.fixed, 0)
tansaku.done()
