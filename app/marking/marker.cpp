#include "app/marking/marker.h"

#include "app/files/json.h"
#include "app/files/paths.h"
#include "app/files/saving.h"
#include "app/files/words.h"
#include "app/programs/trial.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <filesystem>
#include <future>

namespace tansaku::marking {
namespace {

using files::fill;
using files::translate;

void save(const QString& path, const QByteArray& bytes) {
    if (const std::optional<QString> problem = files::saveAtomically(path, bytes)) {
        throw std::runtime_error(problem->toStdString());
    }
}

/// The submission's own name where that will do, and otherwise one that no other can have.
QString fileNameFor(const Submission& submission) {
    static const QRegularExpression unfit(QStringLiteral(R"([/\p{C}]|^\.)"));
    const QString fit =
        QString::fromUtf8(files::bytesOf(submission.name)).left(60).replace(unfit, "_");
    return fit == submission.name
               ? fit
               : fit + u'-' + files::digestOf(files::bytesOf(submission.name)).toHex().left(12);
}

Attempt attemptOf(const programs::Trial& trial, const Task& task) {
    Attempt attempt{.reason = trial.reason, .seconds = trial.outcome.seconds};
    if (trial.take->report()->reportsNodes) {
        attempt.nodes = trial.outcome.nodes;
    }
    if (trial.right && task.nodeLimit && !attempt.nodes) {
        attempt.reason = translate("marking", "The answer is right, but no nodes were reported.");
    } else if (trial.right && task.nodeLimit && attempt.nodes > task.nodeLimit) {
        attempt.reason = translate("marking", "The answer is right, but took too many nodes.");
    } else if (trial.right) {
        attempt.points = task.points;
    } else if (attempt.reason.isEmpty()) {
        attempt.reason = translate("marking", "The answer could not be confirmed.");
    }
    return attempt;
}

void runTasks(const Assignment& assignment, const Workshop& workshop, const std::stop_token& stop,
              Marks& marks) {
    constexpr int linesQuoted = 12;
    bool flawless = true;
    for (const Task& task : assignment.tasks) {
        Request request = task.request;
        request.stop = stop;
        marks.attempts.emplace_back();
        for (const Exercise& exercise : task.exercises) {
            if (stop.stop_requested()) {
                return;
            }
            const programs::Trial trial =
                programs::tryProgram(workshop.program(assignment.plain), exercise.puzzle, request,
                                     false, exercise.answer);
            marks.attempts.back().push_back(attemptOf(trial, task));
            if (marks.attempts.back().back().reason.isEmpty() || !std::exchange(flawless, false)) {
                continue;
            }
            const programs::Report& report = *trial.take->report();
            marks.lastLines =
                report.lastLines.last(std::min<qsizetype>(report.lastLines.size(), linesQuoted));
            if (const auto mistake = traceMistake(workshop.program(assignment.plain),
                                                  exercise.puzzle, request, trial)) {
                marks.advice = wordsWithLine(*mistake, exercise.puzzle);
            }
        }
    }
}

} // namespace

Marker::Marker(Assignment assignment, std::vector<Submission> submissions,
               Arrangements arrangements, const QString& folder)
    : assignment_(std::move(assignment)), submissions_(std::move(submissions)),
      arrangements_(std::move(arrangements)), folder_(folder),
      digest_(assignment_.digest() + files::bytesOf(arrangements_.command.join(u'\n')) +
              (arrangements_.trust ? "trusted" : "confined")) {
    std::error_code error;
    std::filesystem::create_directories(files::bytesOf(folder + "/.marked").toStdString(), error);
    if (error) {
        throw std::runtime_error(fill(translate("marking", "The folder %1 could not be made: %2"),
                                      files::nameIn(folder), files::textOf(error.message()))
                                     .toStdString());
    }
}

std::optional<Marks> Marker::mark(const Submission& submission, bool readable,
                                  const std::stop_token& stop) const {
    Marks marks{QString::fromUtf8(files::bytesOf(submission.name)), submission.problem};
    if (marks.problem.isEmpty() && !readable) {
        marks.problem = fill(translate("marking", "It cannot be read, or is larger than %1 MB."),
                             largestSubmission >> 20);
    }
    if (!marks.problem.isEmpty()) {
        return marks;
    }
    const Workshop workshop(submission, arrangements_);
    try {
        marks.problem = workshop.build(stop).value_or(QString());
        if (marks.problem.isEmpty()) {
            runTasks(assignment_, workshop, stop, marks);
        }
    } catch (const Refusal& refusal) {
        marks = {marks.name, files::words(refusal.message())};
    }
    return stop.stop_requested() ? std::nullopt : std::optional(marks);
}

QString Marker::savedPath(const Submission& submission) const {
    return folder_ + "/.marked/" + fileNameFor(submission) + ".json";
}

QJsonObject Marker::saved(const Submission& submission) const {
    QFile file;
    return files::openToRead(file, savedPath(submission))
               ? QJsonObject()
               : QJsonDocument::fromJson(file.readAll()).object();
}

std::optional<bool> Marker::settle(const Submission& submission,
                                   const std::stop_token& stop) const {
    const QByteArray content = digestOf(submission);
    const QString digest = files::digestOf(digest_ + content + submission.problem.toUtf8()).toHex();
    const QJsonObject earlier = saved(submission);
    std::optional<Marks> marks = marksFrom(earlier, assignment_);
    const bool kept = marks && earlier["digest"] == digest;
    if (!kept) {
        marks = mark(submission, !content.isEmpty(), stop);
    }
    if (!marks) {
        return std::nullopt;
    }
    save(folder_ + u'/' + fileNameFor(submission) + ".txt", reportOf(*marks, assignment_).toUtf8());
    if (!kept) {
        QJsonObject object = jsonOf(*marks, assignment_);
        object["digest"] = digest;
        save(savedPath(submission), files::compact(object));
    }
    return kept;
}

Marker::Tally Marker::run(int threads, const std::stop_token& stop,
                          const std::function<void(const Tally&)>& progress) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    Tally tally;
    const auto work = [&] {
        for (std::size_t index = 0;
             !stop.stop_requested() && (index = next++) < submissions_.size();) {
            if (const std::optional<bool> kept = settle(submissions_[index], stop)) {
                const std::scoped_lock lock(mutex);
                tally = {tally.done + 1, tally.kept + (*kept ? 1 : 0)};
                progress(tally);
            }
        }
    };
    std::vector<std::future<void>> workers(threads);
    std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return tally;
}

void Marker::publish(const std::function<void(const Marks&)>& visit) const {
    const auto marksOf = [this](const Submission& submission) {
        const std::optional<Marks> marks = marksFrom(saved(submission), assignment_);
        if (!marks) {
            throw std::runtime_error(
                fill(translate("marking", "The marks of %1 have gone from their folder."),
                     files::harmless(submission.name))
                    .toStdString());
        }
        return *marks;
    };
    QByteArray csv = csvHeading(assignment_);
    for (const Submission& submission : submissions_) {
        csv += csvRow(marksOf(submission), assignment_);
    }
    // Without this mark, Excel garbles names that are not in Latin letters.
    save(folder_ + "/marks.csv", "\xEF\xBB\xBF" + csv);
    for (const Submission& submission : submissions_) {
        visit(marksOf(submission));
    }
}

} // namespace tansaku::marking
