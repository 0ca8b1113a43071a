// Prints the record of positions that the technique pages show and Practise deals.
//
//     find-examples SEEDS [PUZZLE...]
//
// It follows hints through the puzzles of that many seeds, and through any that are given as lines.

#include "engine/sudoku/generator.h"
#include "engine/sudoku/techniques/examples.h"

#include <algorithm>
#include <iostream>
#include <map>

namespace tansaku::sudoku {
namespace {

constexpr std::size_t examplesEach = 3;

struct Example {
    /// Lower is better: how many techniques lie between the next hint's and this one, and then how
    /// much there is to follow.
    std::pair<int, int> cost;
    Practice practice;
};

class Collection {
public:
    void play(const Puzzle& puzzle, bool seekMissing) {
        Attempt attempt{puzzle.givens};
        for (Advice next; (next = hint(puzzle, attempt)).step;
             attempt = follow(puzzle, attempt, next)) {
            const Technique simplest = next.step->technique;
            offer(*next.step, 0, {puzzle, attempt});
            for (const Technique technique : seekMissing&& simplest > Technique::HiddenQuad
                                                 ? allTechniques()
                                                 : std::vector<Technique>{}) {
                seek(technique, simplest, {puzzle, attempt});
            }
        }
    }

    void print() const {
        for (const auto& [technique, examples] : examples_) {
            for (const Example& example : examples) {
                if (example.cost.first == 0 || examples.front().cost.first != 0) {
                    std::cout << exampleLine(technique, example.practice) << '\n';
                }
            }
        }
    }

private:
    /// For a technique that has never been the hint, a position where it applies all the same.
    void seek(Technique technique, Technique simplest, const Practice& position) {
        const std::vector<Example>& kept = examples_[technique];
        const int distance = std::abs(static_cast<int>(technique) - static_cast<int>(simplest));
        if (technique >= Technique::ForcingChain ||
            (!kept.empty() && kept.front().cost.first == 0) ||
            (kept.size() == examplesEach && kept.back().cost.first <= distance)) {
            return;
        }
        if (const auto found = hintsUsing(position.puzzle, position.attempt, technique);
            !found.empty()) {
            offer(*found.front().step, distance, position);
        }
    }

    void offer(const Step& step, int distance, const Practice& position) {
        // A single is shown without marks, so it must not rest on any.
        if (step.technique <= Technique::NakedSingle &&
            candidatesOf(position.puzzle, position.attempt) !=
                candidatesOf(position.puzzle, {position.attempt.digits})) {
            return;
        }
        std::vector<Example>& kept = examples_[step.technique];
        // A grid that is nearly full hides nothing, and one that is nearly empty hides too much.
        constexpr int idealBlanks = 36;
        const auto blanks = static_cast<int>(std::ranges::count(position.attempt.digits, 0));
        // With two petals, a Death Blossom shows nothing that an ALS-XY-Wing does not.
        const bool plain = step.technique == Technique::DeathBlossom && step.proof.size() < 4;
        const Example example{
            {distance, std::abs(blanks - idealBlanks) + step.length + (plain ? 99 : 0)}, position};
        const auto twin = std::ranges::find(
            kept, position.puzzle, [](const Example& each) { return each.practice.puzzle; });
        if (twin == kept.end()) {
            kept.push_back(example);
        } else if (example.cost < twin->cost) {
            *twin = example;
        }
        std::ranges::stable_sort(kept, {}, &Example::cost);
        kept.resize(std::min(kept.size(), examplesEach));
    }

    std::map<Technique, std::vector<Example>> examples_;
};

} // namespace
} // namespace tansaku::sudoku

int main(int argc, char** argv) try {
    using namespace tansaku::sudoku;
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const std::uint64_t seeds = std::stoull(arguments.at(0));
    Collection collection;
    for (std::size_t index = 1; index < arguments.size(); ++index) {
        collection.play(fromLine(arguments[index]), false);
    }
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        // By the last quarter, what is still missing is rare or impossible.
        collection.play(*generate({.symmetry = Symmetry::None, .seed = seed}).puzzle,
                        seed > seeds * 3 / 4);
    }
    collection.print();
    return 0;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
