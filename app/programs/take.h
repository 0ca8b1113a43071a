#pragma once

#include "app/programs/events/transcript.h"
#include "app/programs/judging/mistake.h"
#include "app/programs/process/tape.h"

#include <atomic>
#include <unordered_set>

namespace tansaku::programs {

/// What there is to say of a run, beyond its outcome.
struct Report {
    /// Whether it crashed, passed a limit or sent a bad event.
    bool failed = false;
    bool outOfTime = false;
    /// Whether it came to its own end, and nothing was settled either way.
    bool gaveUp = false;
    bool saidDone = false;
    /// The program's own words on that: the exception, or the line that was refused.
    QString detail = {};
    /// The line of its source at which it failed, or was stopped.
    int line = noLine;
    /// The end of what it printed.
    QStringList lastLines = {};
    bool reportsNodes = false;
    /// How many processes it left running.
    int strays = 0;
    /// A wrong or a repeated solution, which is known at once.
    std::optional<Mistake> mistake = {};
    /// Whether there is a solution that it should have handed in, which `findMistake` looks for.
    bool missed = false;
    /// The fingerprints of those that it did hand in, when it has missed one.
    std::unordered_set<std::size_t> found = {};
};

/// One run of a program, shared with whoever asked for it through `Request::attachment`. The first
/// search that is given it starts the program. If it is `recorded`, later ones replay that run.
class Take {
public:
    /// A recorded take asks the program for all its steps, and keeps its words and its tape.
    explicit Take(bool recorded) : recorded_(recorded) {}

    /// Null when the request has none.
    static std::shared_ptr<Take> of(const Request& request) {
        const auto* take = std::any_cast<std::shared_ptr<Take>>(&request.attachment);
        return take != nullptr ? *take : nullptr;
    }

    [[nodiscard]] bool recorded() const { return recorded_; }
    /// Whether the caller is the one to start the program.
    bool begin() { return !begun_.exchange(true) || !recorded_; }

    [[nodiscard]] Tape& tape() { return tape_; }
    [[nodiscard]] const Tape& tape() const { return tape_; }
    [[nodiscard]] Transcript& transcript() { return transcript_; }
    [[nodiscard]] const Transcript& transcript() const { return transcript_; }

    /// Null until the run is over.
    [[nodiscard]] std::shared_ptr<const Report> report() const {
        const std::scoped_lock lock(mutex_);
        return report_;
    }
    void setReport(Report report) {
        const std::scoped_lock lock(mutex_);
        report_ = std::make_shared<const Report>(std::move(report));
    }
    /// Tansaku's own answer, once it is known.
    [[nodiscard]] std::shared_ptr<const Outcome> reference() const {
        const std::scoped_lock lock(mutex_);
        return reference_;
    }
    void setReference(std::shared_ptr<const Outcome> reference) {
        const std::scoped_lock lock(mutex_);
        reference_ = std::move(reference);
    }

private:
    bool recorded_;
    std::atomic<bool> begun_ = false;
    Tape tape_;
    Transcript transcript_;
    mutable std::mutex mutex_;
    std::shared_ptr<const Report> report_;
    std::shared_ptr<const Outcome> reference_;
};

} // namespace tansaku::programs
