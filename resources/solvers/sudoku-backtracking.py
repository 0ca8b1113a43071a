import tansaku

puzzle = tansaku.sudoku()
grid = puzzle.grid  # row by row, 0 for a blank


def fits(cell: int, digit: int) -> bool:
    seen = puzzle.row(cell) + puzzle.column(cell)
    seen += puzzle.box(cell)
    return all(grid[other] != digit for other in seen)


def search() -> None:
    if 0 not in grid:
        tansaku.solution(grid)
        return
    cell = grid.index(0)
    for digit in puzzle.digits(cell):
        with tansaku.choose(cell, digit):
            if fits(cell, digit):
                grid[cell] = digit
                search()
                grid[cell] = 0
            else:
                tansaku.prune()


search()
tansaku.done()
