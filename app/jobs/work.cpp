#include "app/jobs/work.h"

#include <QDeadlineTimer>

#include <mutex>

namespace tansaku::jobs {
namespace {

/// Workers post each record as an empty file in best/, named for the job, the value and the
/// part, so that one listing tells all and nothing is ever half written.
///
/// A posted value may die with its worker. So a part is asked to beat only what lower parts
/// posted, and to match what higher ones did: the lowest part that holds an optimum then always
/// finds it, however often it or any other is killed and run again.
class SharedBest {
public:
    SharedBest(const Job& job, int part)
        : job_(job), part_(part), folder_(job.folder.filePath("best")),
          prefix_(job.hash.left(16) + u'_') {}

    std::optional<std::int64_t> rival() {
        const std::scoped_lock lock(mutex_);
        if (nextLook_.hasExpired()) {
            nextLook_.setRemainingTime(lookMilliseconds);
            look();
        }
        return rival_;
    }

    /// The best that `rival` has ever given.
    [[nodiscard]] std::optional<std::int64_t> rivalUsed() const { return rival_; }

    /// Sharing only saves time, so a failure to post is no failure of the part.
    void post(std::optional<std::int64_t> value) {
        const std::scoped_lock lock(mutex_);
        if (value && value != posted_ &&
            (!rival_ || isBetter(job_.request.goal, *value, *rival_))) {
            folder_.mkpath(".");
            QFile file(folder_.filePath(prefix_ + QStringLiteral("%1_%2").arg(*value).arg(part_)));
            posted_ = file.open(QIODevice::WriteOnly) ? value : std::nullopt;
        }
    }

private:
    /// A shared file system is slow to list.
    static constexpr int lookMilliseconds = 500;
    /// No solution is worth more, and a stray name must not overflow a bound.
    static constexpr std::int64_t largestValue = std::int64_t{1} << 62;

    void look() {
        for (const QString& name :
             QDir(folder_.path()).entryList({prefix_ + u'*'}, QDir::Files, QDir::NoSort)) {
            bool valid = false;
            std::int64_t value = name.section(u'_', 1, 1).toLongLong(&valid);
            const int part = name.section(u'_', 2).toInt();
            if (!valid || part == part_ || value < -largestValue || value > largestValue) {
                continue;
            }
            if (part > part_ && !job_.request.countAll && !job_.request.listAll) {
                value += minimises(job_.request.goal) ? 1 : -1;
            }
            if (!rival_ || isBetter(job_.request.goal, value, *rival_)) {
                rival_ = value;
            }
        }
    }

    const Job& job_;
    int part_;
    QDir folder_;
    QString prefix_;
    std::mutex mutex_;
    QDeadlineTimer nextLook_{0};
    std::optional<std::int64_t> rival_;
    std::optional<std::int64_t> posted_;
};

/// Whether a result on disk says more than one that was cut short.
bool isWorthMore(const Job& job, const Result& earlier, const Outcome& cutShort) {
    if (earlier.state != Result::State::Unfinished) {
        return earlier.state == Result::State::Finished;
    }
    if (earlier.outcome.value && cutShort.value && earlier.outcome.value != cutShort.value) {
        return isBetter(job.request.goal, *earlier.outcome.value, *cutShort.value);
    }
    return earlier.outcome.solution &&
           (!cutShort.solution || earlier.outcome.count > cutShort.count);
}

} // namespace

Worked work(const Job& job, Request request) {
    const int part = request.part.index;
    if (Result earlier = loadResult(job, part); earlier.state == Result::State::Finished) {
        return {std::move(earlier), false};
    }
    request.secondsPerListed = secondsToSave;
    SharedBest shared(job, part);
    if (optimises(request.goal)) {
        request.rivalBest = [&] { return shared.rival(); };
        request.onProgress = [&shared, show = request.onProgress](const Progress& progress) {
            shared.post(progress.value);
            if (show) {
                show(progress);
            }
        };
    }
    Result result{.outcome = solve(job.puzzle, job.engine->id, request),
                  .rival = shared.rivalUsed()};
    // A count that has reached the limit has gone as far as it ever will.
    const bool capped = judgeOf(job).limitsCount && result.outcome.count >= request.limit &&
                        request.goal != Goal::Unique;
    result.state =
        result.outcome.proven || capped ? Result::State::Finished : Result::State::Unfinished;
    if (result.state == Result::State::Finished ||
        !isWorthMore(job, loadResult(job, part), result.outcome)) {
        saveResult(job, part, result);
    }
    if (optimises(request.goal)) {
        shared.post(result.outcome.value);
    }
    return {std::move(result), true};
}

} // namespace tansaku::jobs
