#include "app/programs/room.h"

#include "app/subset/programs/subset_dialect.h"
#include "engine/catalogue/kinds.h"

namespace tansaku::programs {
namespace {

using Items = subset::Puzzle;

std::vector<Puzzle> exercises(const Syllabus& syllabus) {
    std::vector<Items> all{{{3}, 3}, {{3}, 2}, {{2, 3, 4}, 9}, {{2, 4, 6}, 7}, {{2, 2, 2, 2}, 4}};
    // Online judges leave the empty set out.
    if (!syllabus.plain) {
        all.push_back({{1, 2}, 0});
    }
    Random random(syllabus.seed);
    for (int round = 0; round < 30; ++round) {
        Items& made = all.emplace_back(Items{.target = 1});
        for (int item = 0; item < 3 + (round / 3); ++item) {
            made.items.push_back(random.between(1, 20));
            made.target += random.chance(0.5) ? made.items.back() : 0;
        }
    }
    // Values that stay near the weights leave a bound no slack to hide a fault in.
    for (int seed = 0; syllabus.goal == Goal::Best && seed < 14; ++seed) {
        all.push_back(std::get<Items>(
            *sizingOf(PuzzleKind::Subset).make(6 + (seed / 3), 0, random.next(), {})));
    }
    for (Items& each : all) {
        while (syllabus.goal == Goal::Best && each.values.size() < each.items.size()) {
            each.values.push_back(random.between(1, 20));
        }
    }
    return {all.begin(), all.end()};
}

/// One item fewer, as if it had been left or as if it had been taken.
std::vector<Puzzle> simpler(const Puzzle& puzzle) {
    const auto& whole = std::get<Items>(puzzle);
    std::vector<Puzzle> puzzles;
    for (int item = 0; whole.items.size() > 1 && item < std::ssize(whole.items); ++item) {
        Items fewer = whole;
        fewer.items.erase(fewer.items.begin() + item);
        if (!fewer.values.empty()) {
            fewer.values.erase(fewer.values.begin() + item);
        }
        puzzles.emplace_back(fewer);
        fewer.target -= whole.items[item];
        if (fewer.target > 0) {
            puzzles.emplace_back(fewer);
        }
    }
    return puzzles;
}

} // namespace

const ProgramRoom& subsetRoom() {
    static const ProgramRoom room{
        subsetDialect,
        exercises,
        simpler,
        {{"backtracking", TANSAKU_TR("Backtracking"), {Goal::First, Goal::Count}},
         {"best-first", TANSAKU_TR("Best-first search"), {Goal::Best}}}};
    return room;
}

} // namespace tansaku::programs
