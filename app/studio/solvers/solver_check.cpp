#include "app/studio/solvers/solver_check.h"

namespace tansaku {

SolverCheck::SolverCheck(QObject* parent) : QObject(parent), puzzles_(this) {
    connect(&ticker_, &QTimer::timeout, this, &SolverCheck::changed);
    connect(&task_, &BackgroundTask::busyChanged, this, [this] {
        task_.busy() ? ticker_.start(100) : ticker_.stop();
        emit changed();
    });
    connect(&task_, &BackgroundTask::failed, this, [this](const QString& message) {
        failure_ = message;
        emit changed();
    });
}

void SolverCheck::start(programs::CheckPlan plan) {
    result_.reset();
    failure_.clear();
    position_ = std::make_shared<Position>();
    plan.onProgress = [position = position_](int done, int total) {
        position->total = total;
        position->done = done;
    };
    task_.start(
        [plan](const std::stop_token& stop) {
            programs::CheckPlan stoppable = plan;
            stoppable.request.stop = stop;
            return programs::check(stoppable);
        },
        [this](const programs::CheckResult& result) { finish(result); });
    emit changed();
}

void SolverCheck::finish(const programs::CheckResult& result) {
    result_ = result;
    if (result.puzzle) {
        auto reading = std::make_shared<files::Reading>();
        reading->entries.push_back({{*result.puzzle, tr("Where my solver fails")}});
        puzzles_.assign({}, std::move(reading));
    }
    emit changed();
}

void SolverCheck::cancel() {
    task_.cancel();
}

double SolverCheck::share() const {
    return static_cast<double>(position_->done) / std::max(position_->total.load(), 1);
}

QString SolverCheck::headline() const {
    if (!failure_.isEmpty()) {
        return tr("It could not be checked.");
    }
    if (result_) {
        return passed() ? tr("It is right on all %1 puzzles.").arg(result_->total)
                        : tr("It fails on this puzzle.");
    }
    if (position_->total == 0) {
        return tr("Making the puzzles…");
    }
    return position_->done < position_->total
               ? tr("Trying puzzle %1 of %2…").arg(position_->done + 1).arg(position_->total.load())
               : tr("It failed one. Looking for a smaller puzzle that it fails…");
}

QString SolverCheck::details() const {
    if (hasPuzzle()) {
        // The picture has none of the program's choices, so a broken rule needs them named.
        const bool broken =
            result_->mistake && result_->mistake->kind == programs::Mistake::Kind::Broken;
        return broken ? wordsOf(*result_->mistake, *result_->puzzle) : result_->reason;
    }
    if (passed()) {
        return tr("That is no proof that it is always right. Another seed, under Options, gives "
                  "other puzzles.");
    }
    return failure_.isEmpty() ? tr("They include awkward ones: the smallest, some that are already "
                                   "solved, and some with no solution or with many.")
                              : failure_;
}

} // namespace tansaku
