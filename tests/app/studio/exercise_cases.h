#pragma once

#include "app/studio/exercises/search_task.h"
#include "app/studio/room.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace tansaku::exercises {

inline Setup setupOf(PuzzleKind kind, std::string_view engine, Goal goal) {
    return {kind, roomOf(kind).tutor().find(engine, goal), {.goal = goal}};
}

inline void forEachSetup(const std::function<void(const Setup&)>& check) {
    for (const PuzzleKind kind : puzzleKinds) {
        for (const Method& method : roomOf(kind).tutor().methods()) {
            SCOPED_TRACE(std::string(kindId(kind)) + ' ' + std::string(method.engine) + ' ' +
                         std::string(goalId(method.goal)));
            check({kind, &method, {.goal = method.goal}});
        }
    }
}

/// Those of a class of four. None if the kind does not suit the engine.
inline std::vector<Task> tasksOf(const Setup& setup, Kind kind) {
    std::vector<Task> tasks;
    if (std::ranges::count(setup.method->kinds(), kind) == 0) {
        return tasks;
    }
    TaskSetter setter(setup);
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const std::optional<Task> task = setter.set(kind, seed, {});
        EXPECT_TRUE(task) << titleOf(kind, setup.tutor()).toStdString();
        if (task) {
            tasks.push_back(*task);
        }
    }
    return tasks;
}

} // namespace tansaku::exercises
