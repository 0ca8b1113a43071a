#include "app/programs/check.h"

#include "app/programs/room.h"
#include "app/programs/trial.h"

#include <QDeadlineTimer>

namespace tansaku::programs {
namespace {

constexpr int mostShrinkingRuns = 200;
constexpr std::chrono::seconds longestShrinking{30};

class Checker {
public:
    explicit Checker(const CheckPlan& plan) : plan_(plan), request_(plan.request) {
        request_.timeLimit = request_.timeLimit.value_or(usualCheckSeconds);
    }

    CheckResult run() {
        const std::vector<Puzzle> exercises =
            roomOf(plan_.kind)
                .exercises({request_.goal, plan_.program.plain, plan_.dimensions, request_.seed});
        result_.total = static_cast<int>(exercises.size());
        for (const Puzzle& puzzle : exercises) {
            Trial trial = attempt(puzzle, result_.passed);
            if (stopped()) {
                break;
            }
            if (!trial.right && !trial.excused) {
                result_.puzzle = puzzle;
                shrink(trial);
                result_.reason = trial.reason;
                result_.lastLines = trial.take->report()->lastLines;
                result_.mistake = traceMistake(plan_.program, *result_.puzzle, request_, trial);
                break;
            }
            ++result_.passed;
        }
        return result_;
    }

private:
    [[nodiscard]] bool stopped() const { return request_.stop.stop_requested(); }

    [[nodiscard]] Trial attempt(const Puzzle& puzzle, int done) const {
        if (plan_.onProgress) {
            plan_.onProgress(done, result_.total);
        }
        return tryProgram(plan_.program, puzzle, request_, false);
    }

    /// Takes any simpler puzzle that fails in the same way, until none does.
    void shrink(Trial& failing) {
        // Each further run of a program that hangs would take its whole limit again.
        if (failing.take->report()->outOfTime) {
            return;
        }
        const QDeadlineTimer deadline(longestShrinking);
        std::vector<Puzzle> candidates = roomOf(plan_.kind).simpler(*result_.puzzle);
        std::size_t next = 0;
        for (int runs = 0; next < candidates.size() && runs < mostShrinkingRuns; ++runs) {
            Trial trial = attempt(candidates[next], result_.total);
            if (stopped() || deadline.hasExpired()) {
                return;
            }
            if (trial.right || trial.excused ||
                trial.outcome.reason.text != failing.outcome.reason.text) {
                ++next;
                continue;
            }
            failing = std::move(trial);
            result_.puzzle = candidates[std::exchange(next, 0)];
            candidates = roomOf(plan_.kind).simpler(*result_.puzzle);
        }
    }

    const CheckPlan& plan_;
    Request request_;
    CheckResult result_;
};

} // namespace

CheckResult check(const CheckPlan& plan) {
    return Checker(plan).run();
}

} // namespace tansaku::programs
