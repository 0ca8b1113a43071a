// Engines added while other threads list, find and run them.

#include "engine/catalogue/registry.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <thread>

namespace tansaku {
namespace {

constexpr int threadCount = 4;
constexpr int idCount = 50;

/// False if another thread has taken the id. Every string of the caller's dies on return.
bool addCounter(const std::string& id, int nodes) {
    const std::string name = "The engine called " + id;
    Description engine;
    engine.id = id;
    engine.name = {name.c_str()};
    engine.goals = {Goal::First};
    try {
        addEngine(PuzzleKind::Subset, engine, [name, nodes](const Puzzle&, Search& search) {
            search.countNodes(nodes);
            search.giveUp({intern(name + " gives up.")});
        });
    } catch (const Refusal&) {
        return false;
    }
    return true;
}

TEST(Threads, RaceToAddTheSameEngines) {
    const std::size_t before = enginesOf(PuzzleKind::Subset).size();
    std::atomic<int> added = 0;
    std::latch ready(threadCount);
    const auto race = [&] {
        ready.arrive_and_wait();
        for (int number = 0; number < idCount; ++number) {
            const std::string id = "racer-" + std::to_string(before + number);
            added += static_cast<int>(addCounter(id, number));
            for (const Description* engine : enginesOf(PuzzleKind::Subset)) {
                EXPECT_EQ(findEngine(PuzzleKind::Subset, engine->id), engine);
            }
            const Outcome outcome = solve(subset::Puzzle{{1, 2}, 3}, id, {});
            EXPECT_EQ(outcome.nodes, static_cast<std::uint64_t>(number));
            EXPECT_EQ(english(outcome.reason.text), "The engine called " + id + " gives up.");
        }
    };
    std::array<std::jthread, threadCount> threads;
    std::ranges::generate(threads, [&] { return std::jthread(race); });
    threads = {};
    EXPECT_EQ(added, idCount);
    EXPECT_EQ(enginesOf(PuzzleKind::Subset).size(), before + idCount);
}

TEST(Threads, AddAnEngineFromInsideARun) {
    const std::string id = "outer-" + std::to_string(enginesOf(PuzzleKind::Subset).size());
    Description outer = fastestEngine(PuzzleKind::Subset);
    outer.id = id;
    addEngine(PuzzleKind::Subset, outer, [id](const Puzzle& puzzle, Search& search) {
        std::jthread([&] { addCounter(id + "-inner", 7); }).join();
        search.countNodes(solve(puzzle, id + "-inner", {}).nodes);
    });
    EXPECT_EQ(solve(subset::Puzzle{{1, 2}, 3}, id, {}).nodes, 7U);
}

} // namespace
} // namespace tansaku
