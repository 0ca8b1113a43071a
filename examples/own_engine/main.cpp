#include "engine/catalogue/registry.h"
#include <iostream>

using namespace tansaku;

/// Adds each later item in turn to those taken, which fall short of the target by `lack`.
void extend(const subset::Puzzle& puzzle, Search& search, Solution taken, std::int64_t lack) {
    search.countNodes();
    if (lack == 0) {
        search.submit(taken);
    }
    taken.push_back(taken.empty() ? 0 : taken.back() + 1);
    for (; taken.back() < std::ssize(puzzle.items) && !search.done(); ++taken.back()) {
        extend(puzzle, search, taken, lack - puzzle.items[taken.back()]);
    }
}

int main() {
    Description mine;
    mine.id = "mine";
    mine.name = {"My engine"};
    mine.goals = {Goal::First, Goal::Count};
    mine.complete = true;
    addEngine<subset::Puzzle>(mine, [](const subset::Puzzle& puzzle, Search& search) {
        extend(puzzle, search, {}, puzzle.target);
        search.exhaust();
    });
    const Outcome sums = solve(subset::Puzzle{{1, 2, 3, 4, 5, 6}, 9}, "mine", {Goal::Count});
    std::cout << toDecimal(*sums.count) << (sums.proven ? " subsets, proved\n" : " so far\n");
}
