#pragma once

#include "engine/search/goal.h"
#include "engine/search/options.h"
#include "engine/search/outcome.h"

#include <any>
#include <functional>
#include <limits>
#include <optional>
#include <stop_token>

namespace tansaku {

/// How far a long search has come. It is a guess from the shape of the tree, and proves nothing.
struct Estimate {
    /// From 0 to 1.
    double share = 0;
    /// At the pace so far. Missing until there is a pace to go by.
    std::optional<double> secondsLeft = {};
    /// Set where the figures speak only of the round that asks for this value, and more may follow.
    std::optional<std::int64_t> round = {};

    bool operator==(const Estimate&) const = default;
};

struct Progress {
    std::uint64_t nodes = 0;
    Count solutions = 0;
    std::optional<std::int64_t> value;
    std::optional<std::int64_t> bound;
    double seconds = 0;
    /// Only from an engine that makes one.
    std::optional<Estimate> estimate = {};
};

/// One of `count` shares of a search, which together cover every solution exactly once.
struct Part {
    int index = 0;
    int count = 1;
};

/// What is asked of an engine, and within which limits.
struct Request {
    Goal goal = Goal::First;
    std::uint64_t seed = 1;
    OptionValues options = {};
    /// Count the optimal solutions, or the classic placements.
    bool countAll = false;
    /// List the solutions, or the optimal ones.
    bool listAll = false;
    /// The most solutions to list. Counting the ways to fill a grid stops there too.
    std::uint64_t limit = 1'000'000;
    int threads = 1;
    /// Only for an engine that `splits`. The outcome then speaks of that part alone, and only of
    /// solutions that `rivalBest` does not make pointless.
    Part part = {};
    /// The best value that other parts have reached. Asked a few times a second.
    std::function<std::optional<std::int64_t>()> rivalBest = {};
    /// In seconds.
    std::optional<double> timeLimit = {};
    /// Unlike a time limit, this cuts every run of a seed at the same place.
    std::uint64_t nodeLimit = std::numeric_limits<std::uint64_t>::max();
    std::stop_token stop = {};
    /// Called a few times a second on the searching thread.
    std::function<void(const Progress&)> onProgress = {};
    /// Called at the first solution and at each record, on the thread that found it.
    std::function<void(const Progress&)> onRecord = {};
    /// What an added engine shares with its caller, in a type of that engine's own.
    std::any attachment = {};
    /// The seconds that the caller will spend on such a listed solution, as in printing it. It is
    /// asked of a sample, and the search ends early enough for all of that to fit `timeLimit`.
    std::function<double(const Solution&)> secondsPerListed = {};

    /// Whether it asks how many solutions there are, and not only for one.
    [[nodiscard]] bool counts() const {
        return goal == Goal::Unique || goal == Goal::Count || goal == Goal::Routes || countAll ||
               listAll;
    }
};

} // namespace tansaku
