#include "engine/catalogue/catalogue.h"
#include "engine/queens/best_known.h"
#include "tests/support/corpus.h"

#include <gtest/gtest.h>

namespace tansaku::queens {
namespace {

struct Known {
    Puzzle puzzle;
    Goal goal = Goal::Fewest;
    /// "count", "classes", or empty for the optimum.
    std::string measure;
    std::string value;
    bool proven = false;
};

std::vector<Known> knownValues(const char* table = "queens/known-values.tsv") {
    std::vector<Known> all;
    for (const std::vector<std::string>& row : corpus::table(table)) {
        const std::size_t dash = row[0].find('-');
        all.push_back({{std::stoi(row[1]), std::stoi(row[2])},
                       goalFromId(row[0].substr(0, dash)).value(),
                       dash == std::string::npos ? "" : row[0].substr(dash + 1),
                       row[3],
                       row[4] == "proven"});
    }
    return all;
}

/// What takes about a second at most.
bool isQuick(const Known& known) {
    if (known.puzzle.dimensions == 2) {
        return known.puzzle.size <= 15;
    }
    return known.puzzle.size <= (known.goal == Goal::Most && !known.measure.empty() ? 5 : 6);
}

TEST(QueensCorpus, FastProvesTheKnownValues) {
    TANSAKU_NEEDS_CORPUS();
    int tried = 0;
    for (const Known& known : knownValues()) {
        if (isQuick(known)) {
            const Outcome outcome = solve(known.puzzle, "fast",
                                          {.goal = known.goal, .countAll = !known.measure.empty()});
            const std::optional<Count> counted =
                known.measure == "count" ? outcome.count : outcome.classes;
            EXPECT_TRUE(outcome.proven);
            EXPECT_EQ(toDecimal(known.measure.empty() ? outcome.value.value() : counted.value()),
                      known.value)
                << known.measure << " of size " << known.puzzle.size;
            ++tried;
        }
    }
    EXPECT_GE(tried, 100);
}

TEST(QueensCorpus, CoversAreTheKnownOnes) {
    TANSAKU_NEEDS_CORPUS();
    int tried = 0;
    for (const Known& known : knownValues("queens/further-values.tsv")) {
        if (known.goal == Goal::Cover) {
            EXPECT_EQ(bestKnown(known.puzzle, known.goal, 0).value, std::stoi(known.value));
        }
        if (known.goal == Goal::Cover && isQuick(known)) {
            const Outcome outcome = solve(known.puzzle, "fast", {.goal = known.goal});
            EXPECT_TRUE(outcome.proven);
            EXPECT_EQ(outcome.value, std::stoi(known.value));
            ++tried;
        }
    }
    EXPECT_GE(tried, 18);
}

TEST(QueensCorpus, PlayersAimAtTheKnownValuesOrBetter) {
    TANSAKU_NEEDS_CORPUS();
    for (const Known& known : knownValues()) {
        if (known.measure.empty()) {
            SCOPED_TRACE(known.puzzle.size);
            const BestKnown best = bestKnown(known.puzzle, known.goal, 0);
            const int value = std::stoi(known.value);
            EXPECT_EQ(best.proven, known.proven);
            EXPECT_TRUE(best.value == value || (!known.proven && known.goal == Goal::Fewest &&
                                                best.value.value() < value));
        }
    }
}

} // namespace
} // namespace tansaku::queens
