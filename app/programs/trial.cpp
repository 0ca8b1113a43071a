#include "app/programs/trial.h"

#include "app/files/room.h"
#include "app/programs/hearing.h"
#include "app/programs/judging/bug_finder.h"
#include "app/programs/judging/claim.h"

#include <algorithm>

namespace tansaku::programs {
namespace {

/// Printing every step slows a program down, so its recording gets this many times as long.
constexpr double recordingAllowance = 10;

/// A local search claims nothing, and is right when it has reached the optimum all the same.
void judgeUnclaimed(Trial& trial, const Puzzle& puzzle, const Request& request) {
    if (request.counts() || (!trial.outcome.value && !trial.take->report()->saidDone)) {
        return;
    }
    const std::shared_ptr<const Outcome> known = trial.take->reference();
    const Outcome reference = known ? *known : referenceFor(puzzle, request);
    const std::optional<std::int64_t> value = trial.outcome.value;
    if (!value) {
        trial.excused = reference.status == Status::Unsat;
        trial.reason =
            reference.solution
                ? files::words(TANSAKU_TR("The program gave up, but there is a solution."))
                : trial.reason;
        return;
    }
    trial.right = reference.proven && reference.value == value;
    if (reference.value && isBetter(request.goal, *reference.value, *value)) {
        trial.reason = files::words({TANSAKU_TR("The program’s best is %1, but %2 is possible."),
                                     {*value, *reference.value}});
    }
}

/// The nodes and the value of each record, up to so many nodes.
std::vector<std::pair<std::uint64_t, std::int64_t>> recordsOf(const Timing& timing,
                                                              std::uint64_t nodes) {
    std::vector<std::pair<std::uint64_t, std::int64_t>> records;
    for (const Timing::Split& split : timing.splits) {
        if (split.record && split.nodes < nodes) {
            records.emplace_back(split.nodes, *split.record);
        }
    }
    return records;
}

bool areAlike(const Timing& silent, const Timing& recorded) {
    const std::uint64_t nodes = std::min(silent.outcome.nodes, recorded.outcome.nodes);
    if (recordsOf(silent, nodes) != recordsOf(recorded, nodes)) {
        return false;
    }
    const auto essence = [](const Outcome& outcome) {
        return std::tie(outcome.nodes, outcome.solution, outcome.count, outcome.claim);
    };
    // A run that was cut short can only be compared as far as it went.
    return silent.outOfTime
               ? recorded.outcome.claim == Claim::Unchecked
               : recorded.outOfTime || essence(silent.outcome) == essence(recorded.outcome);
}

/// It has a lane all the same, so that the others can race.
Entry nonStarter(const Message& reason) {
    Entry entry;
    entry.take = std::make_shared<Take>(true);
    entry.timing.outcome.claim = Claim::Unchecked;
    entry.timing.outcome.reason = reason;
    entry.take->begin();
    entry.take->tape().end({.fate = Fate::Dismissed});
    entry.take->setReport({.failed = true});
    return entry;
}

} // namespace

QString detailOf(const Outcome& outcome, const Report& report) {
    if (outcome.claim == Claim::Wrong) {
        return {};
    }
    return report.detail.isEmpty() && report.line != noLine
               ? files::words({TANSAKU_TR("It was on line %1."), {report.line}})
               : report.detail;
}

QString reasonOf(const Puzzle& puzzle, const Outcome& outcome, const Report& report) {
    return (files::words(outcome.reason, namerOf(puzzle)) + u' ' + detailOf(outcome, report))
        .trimmed();
}

Trial tryProgram(const Program& program, const Puzzle& puzzle, Request request, bool recorded,
                 std::shared_ptr<const Outcome> reference) {
    Trial trial{.outcome = {}, .take = std::make_shared<Take>(recorded)};
    trial.take->setReference(std::move(reference));
    request.attachment = trial.take;
    const PuzzleKind kind = kindOf(puzzle);
    Search search(programDescription(kind), request,
                  files::roomOf(kind).judge(puzzle, request.goal));
    hear(program, puzzle, search);
    trial.outcome = search.conclude();

    const std::shared_ptr<const Report> report = trial.take->report();
    trial.right = trial.outcome.claim == Claim::Confirmed;
    trial.reason = reasonOf(puzzle, trial.outcome, *report);
    if (report->mistake && report->mistake->kind == Mistake::Kind::Repeated && !report->failed) {
        trial.right = false;
        trial.reason = files::words(TANSAKU_TR("The program hands in the same solution twice."));
    } else if (report->gaveUp) {
        judgeUnclaimed(trial, puzzle, request);
    }
    if (trial.right) {
        trial.reason.clear();
    }
    return trial;
}

std::optional<Mistake> traceMistake(const Program& program, const Puzzle& puzzle,
                                    const Request& request, const Trial& failed) {
    const Report& report = *failed.take->report();
    if (program.plain || (!report.missed && !report.mistake)) {
        return std::nullopt;
    }
    const Trial traced = tryProgram(program, puzzle, request, true, failed.take->reference());
    if (const Report& again = *traced.take->report();
        again.failed && again.line != noLine && !again.mistake) {
        return Mistake{Mistake::Kind::Failed, {0, again.line}, {traced.outcome.reason}};
    }
    return findMistake(puzzle, request, false, *traced.take);
}

Entry timeAndRecord(const Puzzle& puzzle, std::string_view engineId, Request request,
                    double limit) {
    const auto silentTake = std::make_shared<Take>(false);
    request.attachment = silentTake;
    Entry entry;
    entry.take = std::make_shared<Take>(true);
    try {
        entry.timing = timeRun(puzzle, engineId, request, limit);
    } catch (const Refusal& refusal) {
        return nonStarter(refusal.message());
    }
    entry.take->setReference(silentTake->reference());
    request.attachment = entry.take;
    if (entry.timing.outOfTime && entry.timing.finish().nodes > 0) {
        request.nodeLimit = entry.timing.finish().nodes;
    }
    const bool hopeless = silentTake->report()->outOfTime && entry.timing.finish().nodes == 0;
    Timing recorded =
        timeRun(puzzle, engineId, request, hopeless ? limit : limit * recordingAllowance);
    entry.repeats = areAlike(entry.timing, recorded);
    if (!entry.repeats) {
        recorded.outOfTime = recorded.outOfTime || recorded.outcome.nodes > request.nodeLimit;
        entry.timing = std::move(recorded);
    }
    return entry;
}

} // namespace tansaku::programs
