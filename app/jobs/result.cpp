#include "app/jobs/result.h"

#include "app/files/json.h"
#include "app/files/rehearsal.h"
#include "app/files/room.h"

#include <algorithm>

namespace tansaku::jobs {
namespace {

QString pathOf(const Job& job, int part) {
    return job.folder.filePath(QStringLiteral("results/%1.json").arg(part));
}

/// One string, which takes far less memory than an array when a million solutions are listed.
QString textOf(const Solution& solution) {
    QString text;
    for (const int number : solution) {
        text += (text.isEmpty() ? "" : " ") + QString::number(number);
    }
    return text;
}

Solution solutionFrom(const QJsonValue& json) {
    Solution solution;
    for (const QString& number : json.toString().split(u' ', Qt::SkipEmptyParts)) {
        solution.push_back(number.toInt());
    }
    return solution;
}

std::optional<Count> countFrom(const QJsonValue& json) {
    if (!json.isString()) {
        return std::nullopt;
    }
    Count count = 0;
    for (const QChar digit : json.toString()) {
        count = (count * 10) + digit.digitValue();
    }
    return count;
}

std::optional<std::int64_t> valueFrom(const QJsonValue& json) {
    return json.isString() ? std::optional<std::int64_t>(json.toString().toLongLong())
                           : std::nullopt;
}

bool holdsUp(const Job& job, const Outcome& outcome) {
    if (!outcome.solution) {
        return outcome.solutions.empty() && outcome.count.value_or(0) == 0;
    }
    const Judge judge = judgeOf(job);
    const std::optional<std::int64_t> value = judge.check(*outcome.solution);
    const bool optimum = optimises(job.request.goal);
    const auto isSound = [&](const Solution& listed) {
        const std::optional<std::int64_t> own = judge.check(listed);
        return own && (!optimum || own == value);
    };
    return value && (!optimum || value == outcome.value) &&
           std::ranges::all_of(outcome.solutions, isSound) &&
           outcome.count.value_or(1) >= std::max<Count>(outcome.solutions.size(), 1);
}

} // namespace

Judge judgeOf(const Job& job) {
    return files::roomOf(kindOf(job.puzzle)).judge(job.puzzle, job.request.goal);
}

Result loadResult(const Job& job, int part) {
    using enum Result::State;
    if (!QFile::exists(pathOf(job, part))) {
        return {Missing};
    }
    const QJsonObject json = unsealed(pathOf(job, part)).value_or(QJsonObject());
    if (!json.isEmpty() && json["job"].toString() != job.hash) {
        return {Foreign};
    }
    if (json["part"].toInt(-1) != part) {
        return {Damaged};
    }
    Result result{.state = json["finished"].toBool() ? Finished : Unfinished,
                  .rival = valueFrom(json["rival"])};
    Outcome& outcome = result.outcome;
    if (json.contains("solution")) {
        outcome.solution = solutionFrom(json["solution"]);
    }
    for (const auto& listed : json["solutions"].toArray()) {
        outcome.solutions.push_back(solutionFrom(listed));
    }
    outcome.value = valueFrom(json["value"]);
    outcome.bound = valueFrom(json["bound"]);
    outcome.count = countFrom(json["count"]);
    outcome.classes = countFrom(json["classes"]);
    outcome.nodes = static_cast<std::uint64_t>(countFrom(json["nodes"]).value_or(0));
    outcome.seconds = json["seconds"].toDouble();
    return holdsUp(job, outcome) ? result : Result{Damaged};
}

double secondsToSave(const Solution& solution) {
    return files::secondsToWrite([&] { textOf(solution); });
}

void saveResult(const Job& job, int part, const Result& result) {
    const Outcome& outcome = result.outcome;
    QJsonObject json{{"job", job.hash},
                     {"part", part},
                     {"finished", result.state == Result::State::Finished},
                     {"nodes", QString::number(outcome.nodes)},
                     {"seconds", outcome.seconds}};
    if (outcome.solution) {
        json["solution"] = textOf(*outcome.solution);
    }
    QJsonArray listed;
    for (const Solution& solution : outcome.solutions) {
        listed.append(textOf(solution));
    }
    json["solutions"] = listed;
    for (const auto& [key, value] :
         {std::pair{"value", outcome.value}, {"bound", outcome.bound}, {"rival", result.rival}}) {
        if (value) {
            json[key] = QString::number(*value);
        }
    }
    for (const auto& [key, count] :
         {std::pair{"count", outcome.count}, {"classes", outcome.classes}}) {
        if (count) {
            json[key] = QString::fromStdString(toDecimal(*count));
        }
    }
    save(pathOf(job, part), sealed(json));
}

} // namespace tansaku::jobs
