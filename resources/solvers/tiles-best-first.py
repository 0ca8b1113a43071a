from heapq import heappop, heappush

import tansaku
from tansaku import Board

puzzle = tansaku.tiles()


def estimate(board: Board) -> int:
    return sum(puzzle.distance(cell, puzzle.target.index(tile))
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
            if after not in ways or len(way) < len(ways[after]):
                ways[after] = way
                bound = len(way) + estimate(after)
                child = tansaku.generate(tile, bound=bound)
                heappush(frontier, (bound, child, after))

tansaku.done()
