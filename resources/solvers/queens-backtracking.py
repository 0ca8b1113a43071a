import tansaku
from tansaku import Point

puzzle = tansaku.queens("fewest", "most")


# Queens go on in order, so each set is met once.
def search(queens: list[Point], free: list[Point],
           later: list[Point]) -> None:
    if not free:
        tansaku.solution(queens)
    for place, cell in enumerate(later):
        with tansaku.choose(cell):
            search(queens + [cell],
                   puzzle.free_of(free, [cell]),
                   puzzle.free_of(later[place:], [cell]))


start = puzzle.free_of(puzzle.cells, puzzle.fixed)
search(puzzle.fixed, start, start)
tansaku.done()
