import tansaku

puzzle = tansaku.maze()


# A road is the set of its two junctions.
def search(route: list[int], used: list[set[int]]) -> None:
    if puzzle.is_finished(route):
        tansaku.solution(route)
    for junction in puzzle.onwards(route):
        road = {*route[-1:], junction}
        if road not in used:
            with tansaku.choose(junction):
                search(route + [junction], used + [road])


begun = puzzle.begun
search(begun, [{a, b} for a, b in zip(begun, begun[1:])])
tansaku.done()
