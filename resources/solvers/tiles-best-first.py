from heapq import heappop, heappush

import tansaku
from tansaku import Board

puzzle = tansaku.tiles()


def estimate(board: Board) -> int:
    home = puzzle.target.index
    return sum(puzzle.distance(cell, home(tile))
               for cell, tile in enumerate(board) if tile)


ways: dict[Board, list[int]] = {puzzle.start: []}
frontier = [(0, tansaku.ROOT, puzzle.start)]
while frontier:
    _, node, board = heappop(frontier)
    with tansaku.expand(node):
        if board == puzzle.target:
            tansaku.solution(ways[board])
            break
        for tile, after in puzzle.slides(board):
            way = ways[board] + [tile]
            known = ways.get(after)
            if known is None or len(way) < len(known):
                ways[after] = way
                bound = len(way) + estimate(after)
                child = tansaku.generate(tile, bound=bound)
                heappush(frontier, (bound, child, after))

tansaku.done()
