#include "engine/catalogue/experiment.h"

#include "engine/catalogue/kinds.h"
#include "engine/catalogue/timing.h"

#include <algorithm>

namespace tansaku::experiment {
namespace {

std::vector<int> sizesIn(PuzzleKind kind, const Sweep& sweep) {
    std::vector<int> sizes = sizesOf(kind, sweep.dimensions);
    std::erase_if(sizes, [&](int size) { return size < sweep.smallest || size > sweep.largest; });
    return sizes;
}

bool isPartOfPuzzle(const Argument& argument) {
    return argument.kind != Argument::Kind::Number && argument.kind != Argument::Kind::Real;
}

class Runner {
public:
    Runner(const Plan& plan, const std::stop_token& stop,
           const std::function<void(Trial&&)>& report)
        : plan_(plan), stop_(stop), report_(report) {}

    void runSamples() const {
        for (int index = 0; index < std::ssize(plan_.samples); ++index) {
            for (int round = 0; round < plan_.seeds; ++round) {
                runAll(plan_.samples[index].puzzle, index, 0, round);
            }
        }
    }

    void runSweeps() {
        std::vector<std::pair<int, int>> stations;
        for (int sweep = 0; sweep < std::ssize(plan_.sweeps); ++sweep) {
            for (const int size : sizesIn(plan_.kind, plan_.sweeps[sweep])) {
                stations.emplace_back(size, sweep);
            }
        }
        std::ranges::sort(stations);
        for (const auto& [size, sweep] : stations) {
            runSize(size, sweep);
        }
    }

private:
    void runSize(int size, int sweep) {
        const auto make = sizingOf(plan_.kind).make;
        std::optional<Puzzle> last;
        for (int round = 0; round < plan_.seeds && !stop_.stop_requested(); ++round) {
            const std::optional<Puzzle> puzzle =
                make(size, plan_.sweeps[sweep].dimensions, plan_.request.seed + round, stop_);
            if (puzzle) {
                made_ += static_cast<int>(puzzle != last);
                last = puzzle;
                runAll(*puzzle, made_ - 1, sweep, round);
            }
        }
    }

    void runAll(const Puzzle& puzzle, int number, int sweep, int round) const {
        const int count = static_cast<int>(plan_.contenders.size());
        for (int line = sweep * count; line < (sweep + 1) * count && !stop_.stop_requested();
             ++line) {
            Request request = plan_.request;
            request.seed += round;
            request.options = plan_.contenderOf(line).options;
            request.stop = stop_;
            Timing timing =
                timeRun(puzzle, plan_.contenderOf(line).engine->id, request, plan_.timeLimit);
            Outcome& outcome = timing.outcome;
            if (timing.outOfTime) {
                outcome.reason = {TANSAKU_TR("The time limit was reached.")};
            }
            // A trial keeps no puzzle, so it could not name the parts that break a rule.
            if (outcome.claim == Claim::Wrong &&
                std::ranges::any_of(outcome.reason.arguments, isPartOfPuzzle)) {
                outcome.reason = verdictOf(plan_.kind, request.goal, outcome).claim;
            }
            const bool oneIsEnough = !plan_.hasAnswer() && request.goal != Goal::Unique;
            const bool finished =
                outcome.proven || (outcome.solution && oneIsEnough && !outcome.claim);
            outcome.solution.reset();
            outcome.notes = {};
            if (!stop_.stop_requested()) {
                report_({line, number, sizeOf(puzzle), request.seed, std::move(outcome),
                         timing.finish().seconds, finished});
            }
        }
    }

    const Plan& plan_;
    const std::stop_token& stop_;
    const std::function<void(Trial&&)>& report_;
    int made_ = 0;
};

void validate(PuzzleKind kind, const Sweep& sweep) {
    const std::vector<int> sizes = sizesOf(kind, sweep.dimensions);
    if (sweep.smallest < sizes.front() || sweep.largest > sizes.back()) {
        throw Refusal({TANSAKU_TR("The sizes of this puzzle run from %1 to %2."),
                       {sizes.front(), sizes.back()}});
    }
    if (sizesIn(kind, sweep).empty()) {
        throw Refusal({TANSAKU_TR("This puzzle has no size from %1 to %2."),
                       {sweep.smallest, sweep.largest}});
    }
}

} // namespace

int Plan::lineCount() const {
    return static_cast<int>(contenders.size() * std::max<std::size_t>(sweeps.size(), 1));
}

std::int64_t Plan::runCount() const {
    std::int64_t puzzles = std::ssize(samples);
    for (const Sweep& sweep : sweeps) {
        puzzles += std::ssize(sizesIn(kind, sweep));
    }
    return puzzles * seeds * std::ssize(contenders);
}

bool Plan::hasAnswer() const {
    return optimises(request.goal) || request.goal == Goal::Count || request.goal == Goal::Routes ||
           request.countAll;
}

int sizeOf(const Puzzle& puzzle) {
    return sizingOf(kindOf(puzzle)).sizeOf(puzzle);
}

std::vector<int> sizesOf(PuzzleKind kind, int dimensions) {
    return sizingOf(kind).sizes(dimensions).all;
}

Sweep usualSweep(PuzzleKind kind, int dimensions) {
    const Sizes sizes = sizingOf(kind).sizes(dimensions);
    return {sizes.usualSmallest, sizes.usualLargest, sizes.dimensions};
}

std::vector<const Description*> usualEngines(PuzzleKind kind, Goal goal) {
    std::vector<const Description*> all = enginesOf(kind);
    std::erase_if(all, [&](const Description* engine) {
        return !engine->supports(goal) || engine->isProgram();
    });
    std::vector<const Description*> chosen;
    for (const Description* engine : all) {
        const bool usual = engine->family == Family::Search ||
                           engine->family == Family::Propagation || engine->family == Family::Fast;
        if (usual && std::ranges::count(chosen, engine->family, &Description::family) == 0) {
            chosen.push_back(engine);
        }
    }
    return chosen.size() > 1 ? chosen : all;
}

void validate(const Plan& plan) {
    if (plan.contenders.empty()) {
        throw Refusal({TANSAKU_TR("An experiment needs at least one engine.")});
    }
    if (plan.lineCount() > mostLines) {
        throw Refusal({TANSAKU_TR("That makes %1 lines, and a plot holds at most %2."),
                       {plan.lineCount(), mostLines}});
    }
    for (const Contender& contender : plan.contenders) {
        if (!contender.engine->supports(plan.request.goal)) {
            throw Refusal({TANSAKU_TR("“%1” does not take this goal."), {contender.engine->name}});
        }
    }
    for (const Sweep& sweep : plan.sweeps) {
        validate(plan.kind, sweep);
    }
    if (plan.runCount() < 1) {
        throw Refusal({TANSAKU_TR("There is no puzzle to run.")});
    }
    if (plan.runCount() > mostRuns) {
        throw Refusal({TANSAKU_TR("An experiment takes at most %1 runs."), {mostRuns}});
    }
}

void run(const Plan& plan, const std::stop_token& stop,
         const std::function<void(Trial&&)>& report) {
    Runner runner(plan, stop, report);
    runner.runSamples();
    runner.runSweeps();
}

} // namespace tansaku::experiment
