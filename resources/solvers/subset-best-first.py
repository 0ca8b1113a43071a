from heapq import heappop, heappush

import tansaku

puzzle = tansaku.subset("best")
weights, values = puzzle.items, puzzle.values
# A heap gives its least, so each bound is negated.
frontier: list[tuple[int, int, int, list[int]]]
frontier = [(0, tansaku.ROOT, 0, [])]

while frontier:
    _, node, item, taken = heappop(frontier)
    with tansaku.expand(node):
        if item == len(weights):
            tansaku.solution(taken)
            break
        rest = sum(values[item + 1:])
        for take, bag in (1, taken + [item]), (0, taken):
            if sum(weights[i] for i in bag) > puzzle.target:
                continue
            top = puzzle.value(bag) + rest
            child = tansaku.generate(item, take, bound=top)
            heappush(frontier, (-top, child, item + 1, bag))

tansaku.done()
