from heapq import heappop, heappush

import tansaku

puzzle = tansaku.subset("best")
weights, values = puzzle.items, puzzle.values
# The highest bound comes first, so it is negated.
frontier: list[tuple[int, int, int, list[int]]]
frontier = [(0, tansaku.ROOT, 0, [])]

while frontier:
    _, node, item, taken = heappop(frontier)
    with tansaku.expand(node):
        if item == len(weights):
            tansaku.solution(taken)
            break
        for take, after in (1, taken + [item]), (0, taken):
            if sum(weights[i] for i in after) <= puzzle.target:
                bound = puzzle.value(after) + sum(values[item + 1:])
                child = tansaku.generate(item, take, bound)
                heappush(frontier, (-bound, child, item + 1, after))

tansaku.done()
