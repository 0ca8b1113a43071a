import random

import tansaku
from tansaku import Point

puzzle = tansaku.queens("classic")
rows = puzzle.open_rows
queens = [random.choice(row) for row in rows]


def attackers(cell: Point) -> int:
    others = puzzle.fixed + queens
    return sum(puzzle.attacks(cell, q) for q in others)


for _ in range(5000):
    attacked = [q for q in queens if attackers(q)]
    tansaku.move(puzzle.fixed + queens, len(attacked))
    if not attacked:
        tansaku.solution(puzzle.fixed + queens)
        break
    row = queens.index(random.choice(attacked))
    del queens[row]
    # The best of most cells: chance breaks a cycle.
    cells = random.sample(rows[row], len(rows[row]))
    best = min(cells[1:] or cells, key=attackers)
    queens.insert(row, best)

tansaku.done(exhausted=False)
