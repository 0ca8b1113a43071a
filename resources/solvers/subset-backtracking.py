import tansaku

puzzle = tansaku.subset("first", "count")


# `missing` is what the sum still lacks.
def search(item: int, taken: list[int],
           missing: int) -> None:
    if missing == 0:
        tansaku.solution(taken)
    elif missing < 0 or sum(puzzle.items[item:]) < missing:
        tansaku.prune()
    else:
        with tansaku.choose(item, 1):
            less = missing - puzzle.items[item]
            search(item + 1, taken + [item], less)
        with tansaku.choose(item, 0):
            search(item + 1, taken, missing)


search(0, [], puzzle.target)
tansaku.done()
